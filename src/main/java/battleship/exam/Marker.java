package battleship.exam;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import battleship.engine.Source;
import battleship.explain.Explanation;
import battleship.explain.Replay;
import battleship.format.BadInput;
import battleship.format.Format;
import battleship.judge.Difference;
import battleship.judge.Rule;
import battleship.judge.Ruling;
import battleship.judge.Slip;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Marks what a program printed, and explains what is wrong with it. */
record Marker(Store store) {

    Ruling mark(Question question, Question.Sound paper, byte[] output) throws IOException {
        Optional<Rule.Objection> objection =
                question.rule().judge(store.get(answerFor(question, paper, output)), output);
        if (objection.isEmpty()) {
            return Ruling.ACCEPTED;
        }
        Difference difference = objection.get().difference();
        Optional<String> slip = Slip.in(difference);
        String message = output.length == 0
                ? "printed nothing"
                : "output line " + difference.actualLine()
                        + slip.map(words -> ": " + words).orElse(fault(difference));
        Explanation explanation = paper.explainable() ? explain(question, difference.line()) : null;
        return new Ruling(objection.get().verdict(), message, "", difference, explanation);
    }

    /** The answer in the language that the program chose, where it may choose. */
    private static Store.Entry answerFor(Question question, Question.Sound paper, byte[] output) {
        Format format = question.format();
        if (format == null || paper.translations().isEmpty()) {
            return paper.answer();
        }
        return format.languageOf(new String(output, ISO_8859_1).toLowerCase(Locale.ROOT))
                .map(paper.translations()::get)
                .orElse(paper.answer());
    }

    private static String fault(Difference difference) {
        if (difference.actual().isEmpty()) {
            return " is missing";
        }
        return difference.expected().isEmpty() ? " should not be there" : " is wrong";
    }

    /** Reads the teacher's own file again, so that the line number is the one that an editor shows. */
    private static @Nullable Explanation explain(Question question, int outputLine) {
        try (Source source = Source.stored(question.input())) {
            Format format = question.format();
            return format == null
                    ? null
                    : Replay.explain(source.read(List.of(format)), outputLine).orElse(null);
        } catch (BadInput changedSinceItWasPlayed) {
            return null;
        }
    }
}
