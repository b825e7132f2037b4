package battleship.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.engine.player.PlayableCase;
import battleship.engine.runtime.Engine;
import battleship.game.format.CaseReader;
import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Input;
import battleship.game.play.Ending;
import battleship.game.play.OutputChunk;
import battleship.game.wording.Language;
import battleship.io.message.FileMessage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;

/** A case that keeps what the engine wrote to it. */
public class Played implements PlayableCase {

    private static final Engine ENGINE = new Engine(2);

    private final Input input;
    private final List<Format> formats;
    private final StringBuilder text = new StringBuilder();
    private final List<FileMessage> warnings = new ArrayList<>();
    private Ending ending;

    public Played(Input input, List<Format> formats) {
        this.input = input;
        this.formats = formats;
    }

    public Played(String text) {
        this(Input.stored(new ByteArrayInputStream(text.getBytes(UTF_8))), Formats.ALL);
    }

    public static Played play(String text) {
        return new Played(text).play();
    }

    public static Played play(byte[] bytes) {
        return new Played(Input.stored(new ByteArrayInputStream(bytes)), Formats.ALL).play();
    }

    public Played play() {
        try {
            ENGINE.collect(Stream.of(this), ENGINE::play, 1, this::with);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    @Override
    public OpenedCase open() throws BadInputException {
        CaseReader reader = new CaseReader(input, formats);
        return new OpenedCase(reader, Language.EN);
    }

    @Override
    public CompletionStage<?> write(OutputChunk chunk) {
        return CompletableFuture.completedFuture(with(chunk));
    }

    public Played with(OutputChunk chunk) {
        text.append(chunk.text());
        warnings.addAll(chunk.warnings());
        ending = chunk.ending();
        return this;
    }

    public String text() {
        return text.toString();
    }

    public List<FileMessage> warnings() {
        return warnings;
    }

    public Ending ending() {
        return ending;
    }

    /** "LINE: message", or empty if the case was played to its end. */
    public String problem() {
        if (ending instanceof Ending.Rejected rejected) {
            return rejected.problem().line() + ": " + rejected.problem().message();
        }
        return ending instanceof Ending.Complete ? "" : ending.toString();
    }
}
