package battleship.grade.diagnosis.finding;

import static battleship.io.message.Escaper.inBackticks;

import battleship.game.format.Explainer;
import battleship.game.format.Format;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.wording.Statement.Kind;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.pairing.Confusion;
import battleship.grade.diagnosis.pairing.Pairing;
import battleship.grade.diagnosis.pairing.Statements;
import battleship.grade.diagnosis.pairing.Witness;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Puts a proof in words for a first-year student. It says nothing that is not in the claim or its witnesses.
 *
 * <p>A wrong answer is told by its place, which is true whether the program got that move wrong or lost count before it. A count is
 * told as a least one, unless there could be no more in the {@code counted} runs.
 */
public record Sentences(Proof proof, List<Run> counted) {

    static final Map<String, String> MARKS = Map.of(
            ".",
            "full stop",
            ",",
            "comma",
            "!",
            "exclamation mark",
            "?",
            "question mark",
            ":",
            "colon",
            ";",
            "semicolon",
            "-",
            "hyphen");

    public static String nameOf(Move move, Format format) {
        return (move instanceof Move.Fire ? "the shot " : "the placement ") + inBackticks(format.textOf(move));
    }

    public static String inCase(Run run) {
        return run.name.isEmpty() ? "In one case" : "In case " + Escaper.of(run.name);
    }

    public String text() {
        Claim claim = proof.claim();
        Witness first = proof.first();
        if (claim instanceof Claim.KnownMistake known) {
            return (known.mistake().diagnosis() + " " + known.detail()).strip();
        } else if (claim instanceof Claim.WrongAnswers wrong) {
            return wrongAnswers(wrong);
        } else if (claim instanceof Claim.Missing missing) {
            return missing(missing);
        } else if (claim instanceof Claim.Miswritten miswritten) {
            return miswritten(miswritten);
        } else if (claim instanceof Claim.OwnWording) {
            return "The program prints " + whereDue(first) + timesOfPair();
        } else if (claim instanceof Claim.SharedLine shared) {
            return "Extra text stands " + (shared.isBefore() ? "before " : "after ")
                    + nameOf(shared.due())
                    + ", on its line: the program prints " + whereDue(first) + timesOfPair();
        } else if (claim instanceof Claim.TextBesideAnAnswer) {
            return "Text such as " + inBackticks(first.printed()) + " is printed as well, and may be part of an answer"
                    + times();
        } else if (claim instanceof Claim.ExtraText) {
            boolean varies = proof.witnesses().stream()
                    .anyMatch(other -> !other.printed().equals(first.printed()));
            return (first.printed().isBlank()
                            ? "An extra blank line is printed, such as line "
                                    + first.run().lineAt(first.start()) + " of the output"
                            : (varies ? "Extra text such as " : "The extra text ") + inBackticks(first.printed())
                                    + " is printed")
                    + times();
        } else if (claim instanceof Claim.NoOutput) {
            return "The program prints nothing"
                    + (proof.cases() == counted.size() ? "." : " in " + howManyCases() + ".");
        } else if (claim instanceof Claim.NoAnswer) {
            return "None of the program's lines is one of the exercise's answers. " + inCase(first.run())
                    + ", it prints " + whereDue(first) + ".";
        } else if (claim instanceof Claim.KattisAccepts) {
            return "Kattis, whose exercise this is, would accept the output of at least "
                    + Messages.count(proof.cases(), "failed case")
                    + ", as it minds neither letter case nor how words are spaced. `--compare kattis` judges as it does.";
        } else if (claim instanceof Claim.MemoryFault fault) {
            return "Line " + fault.line() + " of " + Escaper.of(fault.file()) + " " + fault.what() + ". "
                    + inCase(first.run()) + ", a build with memory checks stops there.";
        }
        return inCase(first.run()) + ", "
                + (first.start() == Pairing.NONE
                        ? "the output ends where " + inBackticks(first.expected()) + " is due"
                        : "line " + first.run().lineAt(first.start()) + " of the output has " + whereDue(first))
                + ".";
    }

    private String wrongAnswers(Claim.WrongAnswers claim) {
        Confusion sort = claim.confusion();
        boolean isFirstOnly = sort.sort().compareTo(Confusion.Sort.TOO_FEW) < 0
                && proof.witnesses().stream().allMatch(Sentences::isPastThePairs);
        boolean isOnceACase = proof.cases() == proof.witnesses().size();
        String when = claim.conditions().stream()
                .map(condition -> condition.text(proof.first().run().format()))
                .collect(Collectors.joining(" and "));
        String opening = (proof.model().isEmpty() ? "" : "apart from that, ")
                + (isFirstOnly ? "at its first answer that differs, " : "") + "the program ";
        String count = proof.coversAll(counted) && proof.witnesses().size() > 1
                ? "every time (" + howOften() + ")"
                : isOnceACase ? "in " + howManyCases() : howOften();
        return Character.toUpperCase(opening.charAt(0)) + opening.substring(1) + clause(sort) + "."
                + (counted.size() == 1 && isOnceACase
                        ? ""
                        : " That happens " + count
                                + claim.amount().map(this::textOf).orElse("") + ".")
                + (when.isEmpty()
                        ? ""
                        : " " + scopeOf(sort) + ", it happens " + (claim.isAlways() ? "always when " : "only when ")
                                + when + ".")
                + " " + example(sort)
                + (isFirstOnly
                                && sort.due() != sort.said()
                                && counted.stream()
                                        .noneMatch(run -> run.output.contains(
                                                proof.first().expected()))
                        ? " " + inBackticks(proof.first().expected()) + " is in none of its outputs."
                        : "");
    }

    /** A condition was held only against the answers that could have been wrong in this way. */
    private static String scopeOf(Confusion sort) {
        return switch (sort.sort()) {
            case SHIP_NOT_DRAWN -> "Among the checked cells with a ship";
            case WATER_NOT_DRAWN -> "Among the checked cells with water";
            case OTHER_CELL -> "Among the checked answers";
            case OTHER_SHIP -> "Among the checked answers that name a ship";
            default -> "Among the checked answers where " + nameOf(sort.due()) + " is due";
        };
    }

    private static boolean isPastThePairs(Witness witness) {
        Pairing.Stop stop = Objects.requireNonNull(witness.pairing()).stop();
        return stop != null
                && stop.piece() != Pairing.NONE
                && witness.pairing().sides().read.pieces.get(stop.piece()).start() == witness.start();
    }

    /** Where one distance is due at every witness, they say nothing of any other. */
    private String textOf(Claim.Amount amount) {
        List<String> due = proof.witnesses().stream()
                .map(one -> Objects.requireNonNull(one.due()).statement().value())
                .distinct()
                .toList();
        String figure = Messages.figure(amount.value());
        return ", each of them "
                + (amount.isDifference()
                        ? "by " + figure
                        : "with the distance " + figure + (due.size() == 1 ? " in place of " + due.get(0) : ""));
    }

    static String clause(Confusion sort) {
        return switch (sort.sort()) {
            case OTHER_KIND -> "reports " + nameOf(sort.said()) + " where " + nameOf(sort.due()) + " is due";
            case OTHER_WORDS ->
                "prints its usual text for " + nameOf(sort.said()) + " where " + nameOf(sort.due()) + " is due";
            case OTHER_CELL ->
                "names another cell than is due, so a cell is misnamed or an answer is left out, repeated or out of order";
            case OTHER_SHIP -> "names another ship than is due";
            case OTHER_WINNER -> "names the wrong winner";
            case TOO_FAR -> "gives too large a distance";
            case TOO_NEAR -> "gives too small a distance";
            case SHIP_NOT_DRAWN -> "draws water where there is a ship";
            case WATER_NOT_DRAWN -> "draws a ship where there is water";
            case TOO_FEW -> "gives fewer answers than there are moves to answer";
            case TOO_MANY -> "goes on after the last answer that is due";
            case ENDS_EARLY -> "announces the end of the game while an answer is still due";
        };
    }

    private String example(Confusion sort) {
        Witness first = proof.first();
        Run run = first.run();
        Cell cell = first.cell();
        if (cell != null) {
            Explainer names = run.format().explainer();
            return inCase(run) + ", one such cell is " + names.rowName(cell.row()) + names.columnName(cell.column())
                    + ": it prints " + whereDue(first) + ".";
        }
        Statements sides = Objects.requireNonNull(first.pairing()).sides();
        String counts = Messages.count(sides.answersSaid.length, "answer") + " where "
                + Messages.number(sides.answersDue.length) + (sides.answersDue.length == 1 ? " is due." : " are due.");
        if (sort.sort() == Confusion.Sort.TOO_FEW) {
            return inCase(run) + ", it gives " + counts;
        }
        boolean isBeforeAll = sort.sort() == Confusion.Sort.ENDS_EARLY
                && first.pairing().pairs().isEmpty();
        boolean countTells = !sides.hasEveryAnswer()
                && !sides.hasUnknownLines()
                && run.crash == null
                && proof.model().isEmpty()
                && !isBeforeAll;
        return inCase(run) + ", line " + run.lineAt(first.start()) + " of its output has "
                + inBackticks(first.printed())
                + (isBeforeAll ? " before the first shot is answered" : "")
                + first.move()
                        .map(move ->
                                ", where " + nameOf(move, run.format()) + " calls for " + inBackticks(first.expected()))
                        .orElse("")
                + "."
                + (countTells ? " That output has " + counts : "")
                + (first.move().isPresent()
                                && isPastThePairs(first)
                                && !sides.hasEveryAnswer()
                                && run.crash == null
                                && sort.sort() != Confusion.Sort.ENDS_EARLY
                        ? " The cause may be answers that were left out or added by then."
                        : "");
    }

    private String missing(Claim.Missing claim) {
        Witness first = proof.first();
        int count = proof.witnesses().size();
        if (!claim.due().isAnswer()) {
            return (claim.due() == Kind.BLANK
                            ? "The blank line after the board"
                            : (claim.due() == Kind.ROW || claim.due() == Kind.PROMPT ? "A line such as " : "The line ")
                                    + inBackticks(first.expected()))
                    + (claim.isSilent() ? " is missing" : " is missing, or is in other words")
                    + times();
        }
        String which = count == 1
                ? nameOf(claim.due())
                : proof.coversAll(counted)
                        ? (claim.isSilent() ? "any" : "each") + " of the " + Messages.number(count) + " "
                                + pluralOf(claim.due())
                        : "at least " + Messages.number(count) + " of the " + pluralOf(claim.due());
        return (claim.isSilent()
                        ? "The program prints nothing for "
                        : "The answer is missing, or is in other words, for ")
                + which + ". " + inCase(first.run()) + ", "
                + nameOf(first.move().orElseThrow(), first.run().format()) + " calls for "
                + inBackticks(first.expected())
                + ".";
    }

    private String miswritten(Claim.Miswritten claim) {
        Witness first = proof.first();
        String detail = claim.detail();
        String example = ": the program prints " + inBackticks(first.printed()) + " for "
                + inBackticks(first.expected()) + timesOfPair();
        return switch (claim.slip()) {
            case LANGUAGE ->
                "Answers are in " + detail + ", where the tests ask for "
                        + first.run().language.inEnglish() + example;
            case SPELLING ->
                (isSameToTheEye(first)
                                ? "The accents look the same, but are made of other characters"
                                : "The spelling differs")
                        + example;
            case MARK_MISSING -> "The " + MARKS.getOrDefault(detail, inBackticks(detail)) + " is missing" + example;
            case MARK_ADDED -> "There is an extra " + MARKS.getOrDefault(detail, inBackticks(detail)) + example;
            case LETTER_CASE -> "Capital and small letters differ" + example;
            case SPACING -> "The spacing differs" + example;
            case LINE_END ->
                "No line end is printed after " + (detail.equals("answer") ? "an " : "a ") + detail + " such as "
                        + inBackticks(first.printed().strip()) + times();
        };
    }

    private static boolean isSameToTheEye(Witness witness) {
        return Normalizer.normalize(witness.printed(), Normalizer.Form.NFC)
                .equals(Normalizer.normalize(witness.expected(), Normalizer.Form.NFC));
    }

    private static String whereDue(Witness witness) {
        return (witness.printed().isEmpty() ? "nothing" : inBackticks(witness.printed())) + " where "
                + (witness.expected().isEmpty() ? "nothing" : inBackticks(witness.expected())) + " is due";
    }

    private String times() {
        return proof.witnesses().size() == 1 ? "." : " (" + howOften() + ").";
    }

    /** For a sentence that quotes what is printed and what is due, which need not be the same at every witness. */
    private String timesOfPair() {
        boolean varies = proof.witnesses().stream()
                        .map(one -> List.of(one.printed(), one.expected()))
                        .distinct()
                        .count()
                > 1;
        return varies ? " (" + howOften() + ", counting others like it)." : times();
    }

    private String howOften() {
        return (proof.coversAll(counted) ? "" : "at least ")
                + Messages.count(proof.witnesses().size(), "time");
    }

    private String howManyCases() {
        return (proof.cases() < counted.size() ? "at least " : "") + Messages.number(proof.cases()) + " of "
                + Messages.count(counted.size(), "case");
    }

    static String nameOf(Kind kind) {
        return switch (kind) {
            case PROMPT -> "a prompt";
            case HEADER -> "the header";
            case ROW, BLANK -> "a row";
            case END -> "the game's last line";
            case PLACED -> "an accepted ship";
            case REFUSED -> "a refused ship";
            case MISS -> "a miss";
            case HIT -> "a hit";
            case SUNK -> "a sinking";
            case WIN -> "a win";
        };
    }

    private static String pluralOf(Kind kind) {
        return nameOf(kind).replaceFirst("^an? ", "") + (kind == Kind.MISS ? "es" : "s");
    }
}
