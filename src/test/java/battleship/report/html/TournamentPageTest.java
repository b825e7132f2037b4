package battleship.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.report.feedback.FeedbackFolder;
import battleship.support.Bots;
import battleship.support.Browser;
import battleship.support.Tree;
import battleship.tournament.TournamentResult;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A tournament's pages, in a real browser. */
class TournamentPageTest {
    private static final String MARKUP = "<i>bo&amp;";

    @Test
    void theLeagueShowsEveryBotAndAStudentsPageNothingOfAnother(@TempDir Path root) throws IOException {
        Tree tree = new Tree(root);
        TournamentResult result = new Bots(tree)
                .with("ann", "")
                .inItsSecondGame(MARKUP, "echo '</script><b>'")
                .headToHead()
                .play();
        try (OutputStream out = Files.newOutputStream(tree.path("league.html"))) {
            TournamentPage.writeLeague(result, out);
        }
        new FeedbackFolder(
                        tree.path("pages"),
                        result.students().stream()
                                .map(bot -> bot.entrant().student())
                                .toList())
                .write(result.students().stream().map(bot -> TournamentPage.feedbackFor(result, bot)));

        try (Browser browser = new Browser()) {
            browser.open(tree.path("league.html"), 360);
            assertThat(browser.texts("#ranking button")).hasSize(6).contains("ann", MARKUP, "density (built in)");
            assertThat(browser.count("#pairs td")).isEqualTo(36);
            assertThat(browser.run("return document.documentElement.scrollWidth <= innerWidth"))
                    .isEqualTo(true);
            browser.one("#ranking tbody tr:nth-child(%d) button"
                            .formatted(1 + browser.texts("#ranking button").indexOf(MARKUP)))
                    .click();
            assertThat(browser.text("#findings li")).contains("It forfeits 1 of 3 games", "bot:     </script><b>");
            browser.one("#findings button").click();
            assertThat(browser.text("#step")).startsWith("Shot 2, at A2: ").endsWith("Then the bot forfeits.");
            browser.press(Keys.ARROW_LEFT);
            assertThat(browser.text("#step")).startsWith("Shot 1, at A1: ");
            assertThat(browser.count("#board .miss, #board .hit")).isEqualTo(1);
            assertThat(browser.texts("#heat figcaption"))
                    .containsExactly(
                            "The strongest shade is that of A1: 100% of 2 games.",
                            "The strongest shade is that of A1: 100% of 3 fleets.");
            assertThat(browser.count("#distribution polyline")).isEqualTo(5);

            browser.open(tree.path("pages/ann.html"));
            assertThat(browser.texts("#ranking button")).hasSize(5);
            assertThat(browser.text("#bot-name")).isEqualTo("ann");
            assertThat(browser.complaints()).isEmpty();
        }
        assertThat(tree.read("pages/ann.html")).doesNotContain("bo&", "987654321");
        assertThat(tree.read("pages/" + MARKUP + ".html")).doesNotContain("\"ann\"", ">ann<", "head-to-head game");
        assertThat(tree.read("league.html")).contains("head-to-head game").doesNotContain("987654321");
    }
}
