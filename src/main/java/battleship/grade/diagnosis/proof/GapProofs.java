package battleship.grade.diagnosis.proof;

import battleship.game.exercise.ComparingRule;
import battleship.game.wording.Statement;
import battleship.game.wording.Statement.Kind;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.Proof;
import battleship.grade.diagnosis.pairing.Examination;
import battleship.grade.diagnosis.pairing.Gap;
import battleship.grade.diagnosis.pairing.OwnWords;
import battleship.grade.diagnosis.pairing.Pair;
import battleship.grade.diagnosis.pairing.Pairing;
import battleship.grade.diagnosis.pairing.ReadRun;
import battleship.grade.diagnosis.pairing.Witness;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds, in one output, the text that stands for something else, the text that is extra and the lines that are missing. */
record GapProofs(Pairing pairing, OwnWords words, Set<String> besideAnswers, BiConsumer<Claim, Witness> found) {
    static List<Proof> in(Examination seen) {
        Map<Claim, List<Witness>> first = found(seen, seen.words());
        // A shape that is extra elsewhere does not stand for an answer that happens to be lacking beside it.
        OwnWords words = new OwnWords(
                seen.words().meanings(),
                seen.words().isNoAnswer().or(shape -> first.containsKey(new Claim.ExtraText(shape))));
        Map<Claim, List<Witness>> found = found(seen, words);
        // One finding is enough for a kind of line, and it says only what holds for all its witnesses.
        for (Kind kind : Kind.values()) {
            found.computeIfPresent(
                    new Claim.Missing(kind, false),
                    (claim, some) -> Stream.of(some, found.getOrDefault(new Claim.Missing(kind, true), List.of()))
                            .flatMap(List::stream)
                            .toList());
        }
        return found.entrySet().stream()
                .filter(one -> !(one.getKey() instanceof Claim.Missing missing
                        && missing.isSilent()
                        && found.containsKey(new Claim.Missing(missing.due(), false))))
                .map(one -> new Proof(one.getKey(), one.getValue()))
                .toList();
    }

    private static Map<Claim, List<Witness>> found(Examination seen, OwnWords words) {
        Map<Claim, List<Witness>> found = new LinkedHashMap<>();
        Set<String> besideAnswers = asCommonAsAnAnswer(seen);
        BiConsumer<Claim, Witness> add = (claim, witness) ->
                found.computeIfAbsent(claim, first -> new ArrayList<>()).add(witness);
        seen.failed().forEach(pairing -> new GapProofs(pairing, words, besideAnswers, add).examine());
        return found;
    }

    private static Set<String> asCommonAsAnAnswer(Examination seen) {
        ToLongFunction<String> times = shape -> seen.runs().stream()
                .mapToLong(read -> read.piecesOf(shape).count())
                .sum();
        Set<Long> ofAnswers = seen.words().meanings().keySet().stream()
                .map(times::applyAsLong)
                .collect(Collectors.toSet());
        return ofAnswers.isEmpty()
                ? Set.of()
                : ReadRun.commonestShapes(seen.runs()).stream()
                        .filter(shape -> ofAnswers.contains(times.applyAsLong(shape)))
                        .collect(Collectors.toSet());
    }

    private void examine() {
        pairing.pairs().stream()
                .filter(pair -> pair.isOwnWords() && pair.isRight())
                .forEach(pair -> standsFor(pair.line(), pair.piece()));
        for (Gap gap : Gap.in(pairing)) {
            if (!gap.lines().isEmpty() || !gap.pieces().isEmpty()) {
                examineTexts(gap);
                examineBlankLines(gap);
            }
        }
    }

    /** Texts stand for the lines of their gap only if they are just as many, and name no other cells. */
    private void examineTexts(Gap gap) {
        List<Integer> lines = new ArrayList<>(gap.textsDue());
        List<Integer> texts = new ArrayList<>(gap.texts());
        for (Integer line : gap.textsDue()) {
            gap.texts().stream().filter(piece -> holds(piece, line)).findFirst().ifPresent(piece -> {
                sharesALine(line, piece);
                lines.remove(line);
                texts.remove(piece);
            });
        }
        boolean answersAreDue = lines.stream().anyMatch(line -> kindOf(line).isAnswer());
        List<Integer> inPlace = texts.stream()
                .filter(piece -> !lines.isEmpty()
                        && (answersAreDue
                                ? words.isUnknown(read(), piece)
                                : !read().isOpaque(piece) || read().isOwnLine(piece)))
                .toList();
        if (inPlace.size() == lines.size()
                && IntStream.range(0, lines.size()).noneMatch(i -> namesAnotherCell(inPlace.get(i), lines.get(i)))) {
            IntStream.range(0, lines.size()).forEach(i -> standsFor(lines.get(i), inPlace.get(i)));
            texts.stream().filter(piece -> !inPlace.contains(piece)).forEach(this::extra);
        } else {
            lines.forEach(line -> missing(line, gap.texts().isEmpty()));
        }
    }

    private void examineBlankLines(Gap gap) {
        List<Integer> blanks = gap.pieces().stream()
                .filter(piece -> read().shapeOf(piece).isBlank())
                .toList();
        // Some rules forgive blank lines at the end alone.
        boolean isLast = gap.pieces().contains(read().pieces.size() - 1)
                || gap.lines().contains(pairing.sides().due.size() - 1);
        String after = isLast ? "" : "b\n";
        if (gap.textsDue().isEmpty() && pairing.run().minds("a\n" + after, "a\n\n" + after)) {
            gap.lines().stream().filter(line -> gap.pieces().isEmpty()).forEach(line -> missing(line, true));
            blanks.stream()
                    .skip(gap.lines().size())
                    .forEach(piece -> found.accept(new Claim.ExtraText(""), Witness.of(pairing, Pairing.NONE, piece)));
        }
    }

    private boolean namesAnotherCell(int piece, int line) {
        List<String> cells = read().shapeOf(piece).cells();
        return kindOf(line).isAnswer()
                && !cells.isEmpty()
                && !cells.contains(pairing.sides().dueAt(line).subject());
    }

    /** Whether a prompt or header is part of this piece's text. */
    private boolean holds(int piece, int line) {
        return !kindOf(line).isOutcome()
                && read().isOpaque(piece)
                && read().textOf(piece).contains(textOf(line).strip());
    }

    private void sharesALine(int line, int piece) {
        boolean isBefore = !read().textOf(piece).strip().startsWith(textOf(line).strip());
        add(new Claim.SharedLine(kindOf(line), isBefore), kindOf(line), Witness.of(pairing, line, piece));
    }

    private void standsFor(int line, int piece) {
        Kind kind = kindOf(line);
        String shape = kind == Kind.ROW || kind == Kind.PROMPT
                ? ""
                : read().shapeOf(piece).pattern();
        add(new Claim.OwnWording(kind, shape), kind, Witness.of(pairing, line, piece));
    }

    /** Text is extra only if the output can do without it. A phrase whose kind is printed no more often than it is due is out of place. */
    private void extra(int piece) {
        Statement said = read().pieces.get(piece).statement();
        boolean isOutOfPlace = said != null
                && pairing.sides().piecesThat(said.kind()::equals).count()
                        <= pairing.sides().linesThat(said.kind()::equals).count();
        if (!isOutOfPlace && !pairing.run().cannotSpare(read().textOf(piece))) {
            String shape = said != null && said.kind() == Kind.ROW
                    ? Kind.ROW.key()
                    : read().shapeOf(piece).pattern();

            add(
                    besideAnswers.contains(shape) ? new Claim.TextBesideAnAnswer(shape) : new Claim.ExtraText(shape),
                    Kind.PROMPT,
                    Witness.of(pairing, Pairing.NONE, piece));
        }
    }

    private void missing(int line, boolean isSilent) {
        Kind kind = kindOf(line);
        // After a wrong answer, it is no further fault that the game does not end.
        boolean isAnEffect = kind == Kind.END && !pairing.pairs().stream().allMatch(Pair::isRight);
        if (kind == Kind.BLANK) {
            found.accept(new Claim.Missing(kind, true), Witness.of(pairing, line, Pairing.NONE));
        } else if (!isAnEffect && !read().holds(textOf(line))) {
            add(new Claim.Missing(kind, isSilent), kind, Witness.of(pairing, line, Pairing.NONE));
        }
    }

    /** The rule that minds only outcomes minds nothing else, and spacing alone is a slip. */
    private void add(Claim claim, Kind about, Witness witness) {
        if ((about.isOutcome() || pairing.run().checker.rule() != ComparingRule.GAME)
                && !witness.printed().strip().equals(witness.expected().strip())) {
            found.accept(claim, witness);
        }
    }

    private ReadRun read() {
        return pairing.sides().read;
    }

    private Kind kindOf(int line) {
        return pairing.sides().dueAt(line).kind();
    }

    private String textOf(int line) {
        return pairing.run().textOf(pairing.sides().dueAt(line));
    }
}
