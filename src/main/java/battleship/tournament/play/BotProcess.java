package battleship.tournament.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.engine.runtime.Actors;
import battleship.io.message.Escaper;
import battleship.program.process.Connection;
import battleship.program.process.RunResult;
import battleship.program.process.Transcript;
import battleship.program.scheduler.ReadyProgram;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A bot's process through a round. It is started when it is first needed, and again after a forfeit or its own exit between games. */
final class BotProcess implements AutoCloseable {
    private static final String REFEREE = "referee";
    private static final String BOT = "bot";

    /** How long it gets to see the end of its input. Nothing that it does by then counts. */
    private static final Duration TIME_TO_EXIT = Duration.ofMillis(250);

    private record Running(Connection connection, LineBuffer output, Transcript transcript) {}

    private final ReadyProgram program;
    private final IOSupplier<Connection> start;
    private final StringBuilder unsent = new StringBuilder();
    private @Nullable Running running;
    private String opening = "";

    /** It has finished a game, and given no answer since. */
    private boolean mayExit;

    private boolean leftInputUnread;
    private long takenBeforeGame;
    private String firstErrors = "";
    private String denied = "";

    BotProcess(ReadyProgram program, IOSupplier<Connection> start) {
        this.program = program;
        this.start = start;
    }

    void beginGame(String line) {
        opening = line;
        tell(line);
    }

    /** The line is sent with the next question, which spares the bot a wake-up. */
    void tell(String line) {
        unsent.append(line).append('\n');
    }

    /** Returns the next line that is not blank, without the spaces around it. */
    String ask(String question) throws IOException, ForfeitException {
        tell(question);
        Running bot = send();
        for (String line = bot.output.nextLine(); line != null; line = bot.output.nextLine()) {
            if (bot.output.taken() - takenBeforeGame > program.limits().output()) {
                throw new ForfeitException(Forfeit.ofFlood(program.limits()));
            }
            if (!line.isBlank()) {
                bot.transcript.add(BOT, line + "\n");
                mayExit = false;
                return line.strip();
            }
        }
        if (mayExit && Actors.await(bot.connection.ended()).succeeded()) {
            close();
            tell(opening);
            return ask(question);
        }
        throw ended(bot);
    }

    void endGame() throws IOException, ForfeitException {
        Running bot = Objects.requireNonNull(running);
        if (!bot.connection.restartClock()) {
            throw ended(bot);
        }
        tell("over");
        takenBeforeGame = bot.output.taken();
        mayExit = true;
    }

    /** Ends the process, and returns the forfeit with the dialogue that led to it. */
    Forfeit abandonGame(Forfeit forfeit) throws IOException {
        Running bot = Objects.requireNonNull(running);
        bot.connection.stop();
        denied = denied.isEmpty() ? Actors.await(bot.connection.ended()).denied() : denied;
        close();
        return forfeit.after(bot.transcript.lastLines());
    }

    /** Tells it the rest, and ends its input. */
    void dismiss() throws IOException {
        if (running != null) {
            Connection connection = running.connection;
            CompletableFuture<?> over = connection
                    .ended()
                    .handle((result, fault) -> result)
                    .completeOnTimeout(null, TIME_TO_EXIT.toMillis(), TimeUnit.MILLISECONDS)
                    .thenRun(connection::stop);
            send();
            connection.endInput();
            over.join();
        }
    }

    /** What it printed to stderr in its first crash. */
    String firstErrors() {
        return firstErrors;
    }

    /** See {@link RunResult#denied}. Only a forfeited game's counts. */
    String denied() {
        return denied;
    }

    @Override
    public void close() {
        if (running != null) {
            running.connection.close();
        }
        running = null;
        unsent.setLength(0);
        mayExit = false;
        leftInputUnread = false;
        takenBeforeGame = 0;
    }

    private Running send() throws IOException {
        if (running == null) {
            Connection connection = start.get();
            running = new Running(connection, new LineBuffer(connection), new Transcript());
        }
        String lines = unsent.toString();
        unsent.setLength(0);
        running.transcript.add(REFEREE, lines);
        leftInputUnread |= !running.connection.write(lines.getBytes(UTF_8), lines.length());
        return running;
    }

    private ForfeitException ended(Running bot) throws IOException {
        RunResult run = program.asHandedIn(Actors.await(bot.connection.ended()));
        firstErrors = firstErrors.isEmpty() ? run.errorTail() : firstErrors;
        Forfeit forfeit = Forfeit.ofEnd(run, program.limits());
        String unended = bot.output.unendedLine();
        bot.transcript.add(BOT, unended);
        if (forfeit.cause() == Forfeit.Cause.STALL && leftInputUnread) {
            return new ForfeitException(Forfeit.Cause.UNREAD_INPUT, "does not read its input", "");
        }
        if (forfeit.cause() == Forfeit.Cause.NO_ANSWER && !unended.isBlank()) {
            return new ForfeitException(
                    Forfeit.Cause.UNENDED_LINE,
                    "waits for input without having ended its line",
                    "There it has printed " + Escaper.inBackticks(unended) + ", and no line break after it.");
        }
        return new ForfeitException(forfeit);
    }
}
