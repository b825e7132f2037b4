package battleship.game.parsing;

import battleship.io.message.Escaper;
import battleship.io.message.FileMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells a title above a case, which is skipped, from a mistyped first move, which is bad input. */
final class Titles {

    private static final int MOST_TITLES = 3;
    private static final int MOST_WORDS = 40;

    /** A number or a cell with a slip in it: "5x", "3C", "CC3", "C-3", "C3vertical". */
    private static final Pattern NEARLY_A_MOVE =
            Pattern.compile("[-+]?\\d+\\S{0,2}|\\p{L}{1,2}\\W?\\d{1,2}([^\\d:].*)?");

    private Titles() {}

    /** Drops the title lines and returns a warning for each. */
    static List<FileMessage> skip(TokenQueue queue, List<? extends CaseOpening> formats) throws BadInputException {
        List<Token> starts = new ArrayList<>();
        List<FileMessage> warnings = new ArrayList<>();
        for (Token first = queue.peek(0); first != null; first = queue.peek(0)) {
            if (startsMove(first)) {
                return warnings;
            }
            List<Token> line = queue.peekLine(first.line(), MOST_WORDS);
            if (!isTitle(line, formats)) {
                return warnings;
            }
            starts.add(first);
            if (starts.size() > MOST_TITLES) {
                break;
            }
            String title = line.stream().map(Token::text).collect(Collectors.joining(" "));
            warnings.add(new FileMessage(first.line(), "skipped the title line " + Escaper.quoted(title)));
            queue.drop(line.size());
        }
        throw starts.isEmpty()
                ? new BadInputException(1, "the input is empty; expected " + openings(formats))
                : notACase(starts.get(0), queue, formats);
    }

    /** Says that the input does not start as a case does, or that it is no text at all if that is known. */
    static BadInputException notACase(Token first, TokenQueue queue, List<? extends CaseOpening> formats) {
        BadInputException fault = queue.fault();
        return fault != null ? fault : first.unexpected(openings(formats));
    }

    private static String openings(List<? extends CaseOpening> formats) {
        return formats.stream()
                .map(format -> "'" + format.exampleOpening() + "' (" + format.name() + ")")
                .collect(Collectors.joining(" or ", "a case that starts like ", ""));
    }

    private static boolean startsMove(Token first) {
        // A letter and a long number is a problem's name, such as K871.
        return first.isNumber() || (Grid.looksLikeCell(first) && first.length() <= "J10".length());
    }

    private static boolean isTitle(List<Token> line, List<? extends CaseOpening> formats) {
        Token first = line.get(0);
        Token last = line.get(line.size() - 1);
        boolean placesShip = last.isOrientation() || (first.isOrientation() && line.size() <= 2);
        boolean numberedHeading =
                line.size() > 1 && first.text().endsWith(".") && !line.get(1).isNumber();
        if (placesShip
                || line.size() == MOST_WORDS
                || (!numberedHeading && NEARLY_A_MOVE.matcher(first.text()).matches())) {
            return false;
        }
        Token second = line.size() > 1 ? line.get(1) : Token.blank(first.line());
        return Grid.looksLikeCell(first) || formats.stream().noneMatch(format -> format.recognises(first, second));
    }
}
