package battleship.grade.diagnosis.finding;

import static battleship.io.message.Escaper.inBackticks;

import battleship.game.wording.Statement;
import java.util.List;
import java.util.Optional;

/**
 * A finding without what is one program's own, such as its counts, its conditions and its lines. Students share a fault when their
 * keys are equal.
 *
 * @param summary what goes after "the program", and is true of each of them; a quotation in it is from one of them
 */
public record Fault(Object key, String summary) {
    /** Empty for a finding that only remarks on others. */
    public static Optional<Fault> of(Finding finding) {
        Claim claim = finding.claim();
        Finding.Example example = finding.example();
        String printed = example == null ? "" : example.printed();
        if (claim instanceof Claim.OwnWording own) {
            return Optional.of(new Fault(
                    own.due(), "prints text such as " + inBackticks(printed) + " for " + Sentences.nameOf(own.due())));
        } else if (claim instanceof Claim.ExtraText || claim instanceof Claim.TextBesideAnAnswer) {
            return Optional.of(new Fault(
                    List.of(Claim.ExtraText.class, printed.isBlank()),
                    printed.isBlank()
                            ? "prints extra blank lines"
                            : "also prints text such as " + inBackticks(printed)));
        } else if (claim instanceof Claim.FirstDifference && example != null) {
            return Optional.of(named("prints " + quoted(printed) + " where " + quoted(example.expected()) + " is due"));
        }
        return summaryOf(claim).map(Fault::named);
    }

    /** One that its summary says all of. */
    public static Fault named(String summary) {
        return new Fault(summary, summary);
    }

    private static String quoted(String text) {
        return text.isEmpty() ? "nothing" : inBackticks(text);
    }

    private static Optional<String> summaryOf(Claim claim) {
        if (claim instanceof Claim.KnownMistake known) {
            return Optional.of(known.mistake().sentence());
        } else if (claim instanceof Claim.WrongAnswers wrong) {
            return Optional.of(Sentences.clause(wrong.confusion()));
        } else if (claim instanceof Claim.Missing missing) {
            String line = missing.due() == Statement.Kind.BLANK
                    ? "the blank line after the board"
                    : Sentences.nameOf(missing.due());
            return Optional.of("leaves out " + line + (missing.isSilent() ? "" : ", or has it in other words"));
        } else if (claim instanceof Claim.SharedLine shared) {
            return Optional.of("prints extra text " + (shared.isBefore() ? "before " : "after ")
                    + Sentences.nameOf(shared.due()) + ", on its line");
        } else if (claim instanceof Claim.Miswritten slip) {
            return Optional.of(summaryOf(slip));
        } else if (claim instanceof Claim.Crashed crashed) {
            return Optional.of(crashed.crash().event());
        } else if (claim instanceof Claim.MemoryFault) {
            return Optional.of("uses memory that is not its own, such as a position outside an array");
        } else if (claim instanceof Claim.NoOutput) {
            return Optional.of("prints nothing, in some cases or in all");
        }
        return Optional.of("prints none of the exercise's answers").filter(summary -> claim instanceof Claim.NoAnswer);
    }

    private static String summaryOf(Claim.Miswritten claim) {
        String mark = Sentences.MARKS.getOrDefault(claim.detail(), inBackticks(claim.detail()));
        return switch (claim.slip()) {
            case LANGUAGE -> "answers in " + claim.detail();
            case SPELLING -> "misspells one of the exercise's phrases";
            case MARK_MISSING -> "leaves out the " + mark;
            case MARK_ADDED -> "prints an extra " + mark;
            case LETTER_CASE -> "has other capital and small letters";
            case SPACING -> "has other spacing";
            case LINE_END -> "leaves out a line end";
        };
    }
}
