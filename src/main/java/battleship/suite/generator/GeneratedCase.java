package battleship.suite.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.format.GameRecord;
import battleship.suite.testcase.TestCase;
import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** A case of our own making, which is in no file. */
public record GeneratedCase(GameRecord game) implements TestCase {
    /** The only one that a report ever shows is what a hunt found. */
    @Override
    public String name() {
        return "counterexample";
    }

    @Override
    public String shown() {
        return "<generated>";
    }

    @Override
    public InputStream open() {
        return new ByteArrayInputStream(game.text().getBytes(UTF_8));
    }
}
