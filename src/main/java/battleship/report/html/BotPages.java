package battleship.report.html;

import battleship.io.file.AtomicFile;
import battleship.io.file.WriteFailures;
import battleship.program.submission.Student;
import battleship.tournament.TournamentResult;
import battleship.tournament.ranking.BotResults;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;

/** A page for each student of a tournament. One that cannot be written does not stop the others. */
public final class BotPages {
    private final FeedbackFolder folder;
    private final AtomicInteger written = new AtomicInteger();

    public BotPages(FeedbackFolder folder) {
        this.folder = folder;
    }

    /** Any thread may ask. */
    public int written() {
        return written.get();
    }

    public void write(TournamentResult result) throws IOException {
        WriteFailures failures = new WriteFailures();
        for (BotResults bot : result.students()) {
            Student student = bot.entrant().student();
            failures.attempt(() -> {
                try (AtomicFile page = AtomicFile.create(folder.pageOf(student))) {
                    page.finish(out -> TournamentPage.writeForStudent(result, bot, out));
                }
                written.incrementAndGet();
            });
        }
        failures.throwIfAny();
    }
}
