package battleship.grade.reading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The text that a program prints before every answer, on its line. Being the same each time, it carries no information.
 *
 * @param lines the pieces of the lines that are the prompt and an answer, by their index
 */
record Prompt(String text, Map<Integer, List<Piece>> lines) {
    static final Prompt NONE = new Prompt("", Map.of());

    private static final int LONGEST_ANSWER = 500;

    /** Its last letter is no part of the word after it. */
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*m");

    /** A way to take a line as some text and then one answer. */
    private record Split(int line, String before, List<Piece> answer) {}

    /** Takes an output's lines, none of which states an answer. */
    static Prompt in(List<String> lines, LineReader reader) {
        List<Split> splits = IntStream.range(0, lines.size())
                .boxed()
                .flatMap(line -> splitsOf(line, lines.get(line), reader))
                .toList();
        return commonest(splits.stream()
                        .filter(split -> split.answer().get(0).isAnswer())
                        .toList())
                .map(text -> {
                    Map<Integer, List<Piece>> read = new HashMap<>();
                    splits.stream()
                            .filter(split -> split.before().endsWith(text))
                            .forEach(split -> piecesOf(split, text, read.isEmpty(), reader)
                                    .ifPresent(pieces -> read.put(split.line(), pieces)));
                    return new Prompt(text, read);
                })
                .orElse(NONE);
    }

    private static Stream<Split> splitsOf(int number, String line, LineReader reader) {
        FoldedText text = new FoldedText(line, false);
        IntStream words = IntStream.range(Math.max(1, text.length() - LONGEST_ANSWER), text.length())
                .filter(text::beginsWord)
                .map(text::placeOf);
        return IntStream.concat(
                        words,
                        COLOUR.matcher(line).results().limit(LONGEST_ANSWER).mapToInt(MatchResult::end))
                .distinct()
                .mapToObj(at -> new Split(
                        number,
                        line.substring(0, at).stripTrailing(),
                        reader.read(line.substring(at)).stream()
                                .map(piece -> piece.movedBy(at))
                                .toList()))
                .filter(split -> !split.answer().isEmpty()
                        && (split.answer().get(0).isAnswer()
                                || split.answer().get(0).isEnd())
                        && split.answer().stream().skip(1).noneMatch(Piece::isAnswer));
    }

    /** Before answers that are all alike, words might be a denial, as in "Not a miss". A prompt there must end in a mark. */
    private static Optional<String> commonest(List<Split> splits) {
        Map<String, List<Split>> byText = splits.stream().collect(Collectors.groupingBy(Split::before));
        byText.entrySet()
                .removeIf(prompt ->
                        COLOUR.matcher(prompt.getKey()).replaceAll("").matches(".*[\\p{L}\\p{N}]\\s*")
                                && prompt.getValue().stream()
                                                .map(split -> Objects.requireNonNull(split.answer()
                                                                .get(0)
                                                                .statement())
                                                        .kind())
                                                .distinct()
                                                .count()
                                        == 1);
        int most = byText.values().stream().mapToInt(List::size).max().orElse(0);
        List<String> tied = byText.keySet().stream()
                .filter(text -> byText.getOrDefault(text, List.of()).size() == most)
                .sorted(Comparator.comparingInt(String::length))
                .toList();
        return tied.stream()
                .findFirst()
                .filter(shortest ->
                        tied.stream().allMatch(other -> other.startsWith(shortest) || other.endsWith(shortest)));
    }

    /**
     * A program prompts for the lines that have no answer too. So the prompt may be repeated, the exercise's own prompts may stand before
     * it, and before the first answer so may any text but an answer.
     */
    private static Optional<List<Piece>> piecesOf(Split split, String prompt, boolean isFirst, LineReader reader) {
        List<Piece> pieces = new ArrayList<>();
        for (int start = 0, next; (next = split.before().indexOf(prompt, start)) >= 0; start = next + prompt.length()) {
            String text = split.before().substring(start, next);
            List<Piece> phrases = reader.read(text);
            if (phrases.stream().anyMatch(Piece::isAnswer) || (phrases.isEmpty() && !text.isBlank() && !isFirst)) {
                return Optional.empty();
            }
            pieces.addAll(start == 0 ? phrases : List.of());
        }
        pieces.add(Piece.opaque(
                pieces.isEmpty() ? 0 : pieces.get(pieces.size() - 1).end(),
                split.answer().get(0).start()));
        pieces.addAll(split.answer());
        return Optional.of(pieces);
    }
}
