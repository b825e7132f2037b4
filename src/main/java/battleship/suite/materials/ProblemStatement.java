package battleship.suite.materials;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.wording.Language;
import battleship.game.wording.Phrase.Slot;
import battleship.game.wording.Wording;
import battleship.io.message.Markdown;
import java.util.stream.Collectors;

/** The statement of an exercise for its students. */
record ProblemStatement(Format format, Language language, boolean open) {
    static final String TITLE = "Battleship";
    static final String FILE = "statement.md";

    String markdown(GameRecord sample) {
        return """
                # %s

                %s
                ## Sample input

                %s
                ## Sample output

                %s""".formatted(TITLE, body(), Markdown.block(sample.text()), Markdown.block(sample.answer(language)));
    }

    /** It has no sample, since Kattis adds those in {@code data/sample} below it. */
    String latex() {
        return "\\problemname{" + TITLE + "}\n\n" + Latex.of(body() + "\nThe attachments have more samples.\n");
    }

    private String body() {
        return format.rules(language, open) + "\n" + placeholders(format.wording(language))
                + "Read from standard input and print to standard output. Print nothing else.\n";
    }

    private static String placeholders(Wording wording) {
        String meanings = wording.phrases().entrySet().stream()
                .filter(phrase -> !phrase.getKey().isOfDrawing())
                .flatMap(phrase -> phrase.getValue().slots().stream())
                .distinct()
                .sorted()
                .map(slot -> "- " + Markdown.code(slot.placeholder()) + " stands for " + meaningOf(slot) + ".\n")
                .collect(Collectors.joining());
        return meanings.isEmpty() ? "" : "In these lines:\n\n" + meanings + "\n";
    }

    private static String meaningOf(Slot slot) {
        return switch (slot) {
            case SHIP -> "the ship's name";
            case DISTANCE -> "the distance from the cell to the nearest cell of any ship";
            case PLAYER -> "the number of the player who attacks";
            default -> "the cell that was shot at, as the input has it";
        };
    }
}
