package battleship.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import org.apache.commons.io.function.Uncheck;

/** The baseline of a tournament: a thread for each of two bots, which asks for shots over pipes and knows no rules. */
public final class PipeLoop {
    private static final int SHOTS_A_GAME = 100;

    private PipeLoop() {}

    /** Takes the bot's file, and the games for each. */
    public static void main(String[] args) {
        Runnable play = () -> Uncheck.run(() -> play(args[0], Integer.parseInt(args[1])));
        new Thread(play).start();
        new Thread(play).start();
    }

    private static void play(String bot, int games) throws IOException {
        Process process = new ProcessBuilder(bot).start();
        try (OutputStream in = process.getOutputStream();
                BufferedReader out = process.inputReader(UTF_8)) {
            for (int shot = 0; shot < games * SHOTS_A_GAME; shot++) {
                in.write((shot % SHOTS_A_GAME == 0 ? "game 10 5 4 3 3 2\nshoot\n" : "miss\nshoot\n").getBytes(UTF_8));
                in.flush();
                Objects.requireNonNull(out.readLine());
            }
        }
    }
}
