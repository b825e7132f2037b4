package battleship.diagnosis;

import battleship.format.Explainer;
import battleship.format.Format;
import battleship.format.Statement.Kind;
import battleship.io.Escaper;
import battleship.io.Messages;
import battleship.rules.Cell;
import battleship.rules.Move;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Puts a proof in words for a first-year student. It says nothing that is not in the claim or its witnesses. */
record Sentences(Proof proof, long cases) {
    private static final int LONGEST_QUOTED = 100;
    private static final Map<String, String> MARKS = Map.of(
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

    /** A program's own backticks would end the quotation early. */
    static String quoted(String text) {
        return "`" + Escaper.of(Escaper.shortened(text, LONGEST_QUOTED)).replace("`", Escaper.code('`')) + "`";
    }

    static String nameOf(Move move, Format format) {
        return (move instanceof Move.Fire ? "the shot " : "the placement ") + quoted(format.textOf(move));
    }

    static String inCase(Run run) {
        return run.name.isEmpty() ? "In one case" : "In case " + Escaper.of(run.name);
    }

    String text() {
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
        } else if (claim instanceof Claim.ExtraText extra && extra.mayBePartOfAnAnswer()) {
            return "Text such as " + quoted(first.printed()) + " is printed as well, and may be part of an answer"
                    + times();
        } else if (claim instanceof Claim.ExtraText) {
            boolean varies = proof.witnesses().stream()
                    .anyMatch(other -> !other.printed().equals(first.printed()));
            return (first.printed().isBlank()
                            ? "An extra blank line is printed, such as line "
                                    + first.run().lineAt(first.start()) + " of the output"
                            : (varies ? "Extra text such as " : "The extra text ") + quoted(first.printed())
                                    + " is printed")
                    + times();
        } else if (claim instanceof Claim.NoOutput) {
            return "The program prints nothing" + (proof.cases() == cases ? "." : " in " + atLeastSomeCases() + ".");
        } else if (claim instanceof Claim.NoAnswer) {
            return "None of the program's lines is one of the exercise's answers. " + inCase(first.run())
                    + ", it prints " + whereDue(first) + ".";
        } else if (claim instanceof Claim.KattisAccepts) {
            return "Kattis, whose exercise this is, would accept the output of "
                    + Messages.count(proof.cases(), "failed case")
                    + ", as it minds neither letter case nor how words are spaced. `--compare kattis` judges as it does.";
        } else if (claim instanceof Claim.MemoryFault fault) {
            return "Line " + fault.line() + " of " + Escaper.of(fault.file()) + " " + fault.what() + ". "
                    + inCase(first.run()) + ", a build with memory checks stops there.";
        }
        return inCase(first.run()) + ", "
                + (first.start() == Pairing.NONE
                        ? "the output ends where " + quoted(first.expected()) + " is due"
                        : "line " + first.run().lineAt(first.start()) + " of the output has " + whereDue(first))
                + ".";
    }

    private String wrongAnswers(Claim.WrongAnswers claim) {
        Confusion sort = claim.confusion();
        String opening = proof.model().isEmpty() ? "The" : "Apart from that, the";
        boolean isOnceACase = !sort.isPaired()
                || (sort.due() == Kind.END && sort.sort() != Confusion.Sort.OTHER_CELL && !sort.isOfDrawing());
        if (isOnceACase) {
            return opening
                    + (sort.isPaired()
                            ? " program " + clause(sort)
                            : " first answer that differs " + firstDifference(sort))
                    + ", in " + atLeastSomeCases() + ". " + example(sort);
        }
        boolean isCut = sort.changesTheGame(proof.first().run().game.setup()) && !sort.isOfDrawing();
        String when = claim.conditions().stream()
                .map(condition -> condition.text(proof.first().run().format()))
                .collect(Collectors.joining(" and "));
        String amount = claim.amount().map(this::textOf).orElse("");
        String count = claim.isAlways() && when.isEmpty()
                ? "every time: " + howOften() + " in " + Messages.count(proof.cases(), "case")
                : isCut ? "in " + atLeastSomeCases() : howOften() + " in " + someCases();
        return opening + " program " + clause(sort) + amount + ". That happens " + count
                + (when.isEmpty() ? "" : (claim.isAlways() ? ", always when " : ", and only when ") + when) + ". "
                + example(sort)
                + ((isCut || proof.isPartial()) && !when.isEmpty()
                        ? " What follows a wrong answer in a case may not be counted."
                        : "");
    }

    /** Where one distance is due at every witness, they say nothing of any other. */
    private String textOf(Claim.Amount amount) {
        List<String> due = proof.witnesses().stream()
                .map(one -> one.answer().get(one.line()).statement().value())
                .distinct()
                .toList();
        String figure = Messages.figure(amount.value());
        return amount.isDifference()
                ? ", always by " + figure
                : due.size() == 1 ? ": " + figure + " in place of " + due.get(0) : ", which is always " + figure;
    }

    private static String clause(Confusion sort) {
        return switch (sort.sort()) {
            case OTHER_WORDS ->
                "prints its usual text for " + nameOf(sort.said()) + " where " + nameOf(sort.due()) + " is due";
            case OTHER_CELL -> "names another cell than the one that was shot at";
            case OTHER_SHIP -> "names the wrong ship";
            case OTHER_WINNER -> "names the wrong winner";
            case TOO_FAR -> "gives too large a distance";
            case TOO_NEAR -> "gives too small a distance";
            case SHIP_NOT_DRAWN -> "draws water where there is a ship";
            case WATER_NOT_DRAWN -> "draws a ship where there is water";
            case TOO_FEW -> "gives fewer answers than there are moves to answer";
            case TOO_MANY -> "goes on after the last answer that is due";
            case ENDS_EARLY -> "announces the end of the game while an answer is still due";
            case OTHER_KIND ->
                sort.due().answersPlacement() && sort.said().answersPlacement()
                        ? sort.due() == Kind.PLACED
                                ? "refuses a ship that should be accepted"
                                : "accepts a ship that should be refused"
                        : "reports " + nameOf(sort.said())
                                + (sort.due() == Kind.HIT && sort.said() == Kind.MISS
                                        ? " for a shot that hits a ship"
                                        : " where the right answer is " + nameOf(sort.due()));
        };
    }

    private static String firstDifference(Confusion sort) {
        return switch (sort.sort()) {
            case OTHER_KIND -> "is " + nameOf(sort.said()) + " in place of " + nameOf(sort.due());
            case OTHER_WORDS ->
                "is the program's usual text for " + nameOf(sort.said()) + ", in place of " + nameOf(sort.due());
            case OTHER_CELL -> "names another cell";
            case OTHER_SHIP -> "names another ship";
            case OTHER_WINNER -> "names another winner";
            default -> "has another distance";
        };
    }

    private String example(Confusion sort) {
        Witness first = proof.first();
        Run run = first.run();
        String in = inCase(run);
        Cell cell = first.cell();
        if (cell != null) {
            Explainer names = run.format().explainer();
            return in + ", one such cell is " + names.rowName(cell.row()) + names.columnName(cell.column())
                    + ": it prints " + whereDue(first) + ".";
        }
        long answered = first.pairs().get().stream()
                .filter(span ->
                        first.answer().get(span.line()).statement().kind().isAnswer())
                .count();
        long due = first.answer().stream()
                .filter(line -> line.statement().kind().isAnswer())
                .count();
        String move = first.move().map(one -> nameOf(one, run.format())).orElse("");
        return in + ", "
                + switch (sort.sort()) {
                    case TOO_FEW -> "it gives " + Messages.number(answered) + " of " + Messages.count(due, "answer");
                    case TOO_MANY ->
                        "line " + run.lineAt(first.start()) + " of the output is " + quoted(first.printed());
                    case ENDS_EARLY ->
                        "it prints " + quoted(first.printed())
                                + (answered == 0
                                        ? " before the first shot is answered"
                                        : " after " + Messages.number(answered) + " of "
                                                + Messages.count(due, "answer"))
                                + ", where " + move + " calls for " + quoted(first.expected());
                    default ->
                        sort.isPaired()
                                ? "it answers " + move + " with " + quoted(first.printed()) + ", where "
                                        + quoted(first.expected()) + " is due"
                                : (answered == 0 ? "its first answer" : "its answer number " + (answered + 1)) + " is "
                                        + quoted(first.printed()) + ", where " + move + " calls for "
                                        + quoted(first.expected())
                                        + (first.answers() == due || first.answers() == Pairing.NONE
                                                ? ""
                                                : ". That output has " + Messages.count(first.answers(), "answer")
                                                        + " where " + Messages.number(due) + (due == 1 ? " is" : " are")
                                                        + " due");
                }
                + ".";
    }

    private String missing(Claim.Missing claim) {
        Witness first = proof.first();
        int count = proof.witnesses().size();
        if (!claim.due().isAnswer()) {
            return (claim.due() == Kind.BLANK
                            ? "The blank line after the board"
                            : (claim.due() == Kind.ROW || claim.due() == Kind.PROMPT ? "A line such as " : "The line ")
                                    + quoted(first.expected()))
                    + (claim.isSilent() ? " is missing" : " is missing, or is in other words")
                    + times();
        }
        String which = claim.isEvery() && count > 1
                ? "any of the " + Messages.number(count) + " " + pluralOf(claim.due())
                : count == 1 && !proof.isPartial()
                        ? nameOf(claim.due())
                        : (proof.isPartial() ? "at least " : "") + Messages.number(count) + " of the "
                                + pluralOf(claim.due());
        return (claim.isSilent()
                        ? "The program prints nothing for " + which
                        : "The answer is missing, or is in other words, for " + which.replace("any of", "each of"))
                + ". " + inCase(first.run()) + ", "
                + nameOf(first.move().orElseThrow(), first.run().format()) + " calls for " + quoted(first.expected())
                + ".";
    }

    private String miswritten(Claim.Miswritten claim) {
        Witness first = proof.first();
        String detail = claim.detail();
        String example =
                ": the program prints " + quoted(first.printed()) + " for " + quoted(first.expected()) + timesOfPair();
        return switch (claim.slip()) {
            case LANGUAGE ->
                "Answers are in " + detail + ", where the tests ask for "
                        + first.run().language.inEnglish() + example;
            case SPELLING ->
                (isSameToTheEye(first)
                                ? "The accents look the same, but are made of other characters"
                                : "The spelling differs")
                        + example;
            case MARK_MISSING -> "The " + MARKS.getOrDefault(detail, quoted(detail)) + " is missing" + example;
            case MARK_ADDED -> "There is an extra " + MARKS.getOrDefault(detail, quoted(detail)) + example;
            case LETTER_CASE -> "Capital and small letters differ" + example;
            case SPACING -> "The spacing differs" + example;
            case LINE_END ->
                "No line end is printed after " + (detail.equals("answer") ? "an " : "a ") + detail + " such as "
                        + quoted(first.printed().strip()) + times();
        };
    }

    private static boolean isSameToTheEye(Witness witness) {
        return Normalizer.normalize(witness.printed(), Normalizer.Form.NFC)
                .equals(Normalizer.normalize(witness.expected(), Normalizer.Form.NFC));
    }

    private static String whereDue(Witness witness) {
        return (witness.printed().isEmpty() ? "nothing" : quoted(witness.printed())) + " where "
                + (witness.expected().isEmpty() ? "nothing" : quoted(witness.expected())) + " is due";
    }

    private String times() {
        return " (" + howOften() + ").";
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
        int count = proof.witnesses().size();
        return (proof.isPartial() ? "at least " : "") + (count == 1 ? "once" : Messages.count(count, "time"));
    }

    private String atLeastSomeCases() {
        return (proof.isPartial() && proof.cases() < cases ? "at least " : "") + someCases();
    }

    private String someCases() {
        return Messages.number(proof.cases()) + " of " + Messages.count(cases, "case");
    }

    private static String nameOf(Kind kind) {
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
