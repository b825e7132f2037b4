package battleship.game.parsing;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.message.FileMessage;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tokens of one case from its first move on, however the file was saved. Tokens decide, not lines. */
public final class Tokens {

    private final TokenQueue queue;
    private final List<? extends CaseOpening> formats;
    private final List<FileMessage> warnings = new ArrayList<>();
    private boolean pastTitles;
    private @Nullable FileMessage surplus;
    private int line = 1;

    public Tokens(Input input, List<? extends CaseOpening> formats) {
        this.queue = new TokenQueue(input);
        this.formats = formats;
    }

    /** What was typed at a terminal, where a line that is no move is a slip and not a title. */
    public static Tokens typed(String text, List<? extends CaseOpening> formats) {
        Tokens tokens = new Tokens(Input.stored(new ByteArrayInputStream(text.getBytes(UTF_8))), formats);
        tokens.pastTitles = true;
        return tokens;
    }

    public boolean isAtEnd() throws BadInputException {
        return peek(0) == null;
    }

    /** Takes the next token, or returns null at the end of the input. */
    public @Nullable Token poll() throws BadInputException {
        Token token = peek(0);
        if (token != null) {
            queue.drop(1);
            line = token.line();
        }
        return token;
    }

    /** Takes the next token, which must be there. */
    public Token next(String expected) throws BadInputException {
        Token token = poll();
        if (token == null) {
            throw BadInputException.endsBefore(line, expected);
        }
        return token;
    }

    public int nextNumber(String expected) throws BadInputException {
        return next(expected).number(expected);
    }

    /** The line of the last token taken. */
    public int line() {
        return line;
    }

    /** Warns if there is more input, as far as can be known without waiting for it. */
    public void warnOfRest(String message) {
        try {
            Token extra = queue.isReady(1) ? queue.peek(0) : null;
            if (extra != null) {
                warnOfSurplus(new FileMessage(extra.line(), message));
            }
        } catch (BadInputException unreadableRest) {
            warnOfSurplus(new FileMessage(unreadableRest.problem().line(), message));
        }
    }

    /** The format that the first tokens are in. */
    public <F extends CaseOpening> F recognise(List<F> among) throws BadInputException {
        Token first = tokenOrBlank(0);
        Token second = tokenOrBlank(1);
        for (F format : among) {
            if (format.recognises(first, second)) {
                return format;
            }
        }
        throw Titles.notACase(first, queue, formats);
    }

    /** Whether this many tokens can be taken without waiting for a live sender. */
    public boolean isReady(int count) {
        return queue.isReady(count);
    }

    public List<FileMessage> takeWarnings() {
        List<FileMessage> taken = List.copyOf(warnings);
        warnings.clear();
        return taken;
    }

    public boolean isSurplus(FileMessage warning) {
        return warning.equals(surplus);
    }

    private void warnOfSurplus(FileMessage warning) {
        surplus = warning;
        warnings.add(warning);
    }

    private Token tokenOrBlank(int ahead) throws BadInputException {
        Token token = peek(ahead);
        return token != null ? token : Token.blank(line);
    }

    private @Nullable Token peek(int ahead) throws BadInputException {
        if (!pastTitles) {
            warnings.addAll(Titles.skip(queue, formats));
            pastTitles = true;
        }
        return queue.peek(ahead);
    }
}
