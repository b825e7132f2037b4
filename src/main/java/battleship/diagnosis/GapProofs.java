package battleship.diagnosis;

import battleship.checker.Checker;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the text that stands for something else, the text that is extra and the lines that are missing. */
final class GapProofs {
    private final Examination seen;
    private final Map<Claim, List<Witness>> found = new LinkedHashMap<>();
    private final Map<Kind, List<Witness>> missing = new EnumMap<>(Kind.class);
    private final Set<Kind> missingBesideText = EnumSet.noneOf(Kind.class);

    private GapProofs(Examination seen) {
        this.seen = seen;
    }

    static List<Proof> in(Examination seen) {
        GapProofs search = new GapProofs(seen);
        seen.failed().forEach(search::examine);
        return search.proofs();
    }

    private void examine(Pairing pairing) {
        for (Pair pair : pairing.pairs) {
            if (pair.isOwnWords() && pair.isRight()) {
                standsFor(pairing, pair.line(), pair.piece());
            }
        }
        boolean isAllRight = pairing.pairs.stream().allMatch(Pair::isRight);
        for (Gap gap : Gap.in(pairing)) {
            if (!gap.isOpen()) {
                examineTexts(gap, isAllRight);
                examineBlankLines(gap);
            }
        }
    }

    private void examineTexts(Gap gap, boolean isAllRight) {
        Pairing pairing = gap.pairing();
        List<Integer> lines = new ArrayList<>(gap.textsDue());
        List<Integer> texts = new ArrayList<>(gap.texts());
        for (int line : gap.textsDue()) {
            String due = pairing.run().textOf(pairing.dueAt(line)).strip();
            texts.stream()
                    .filter(piece -> !pairing.dueAt(line).kind().isOutcome()
                            && pairing.read.isOpaque(piece)
                            && pairing.read.textOf(piece).contains(due))
                    .findFirst()
                    .ifPresent(piece -> {
                        standsFor(pairing, line, piece);
                        lines.remove((Integer) line);
                        if (lines.stream()
                                .noneMatch(other -> pairing.read
                                        .textOf(piece)
                                        .contains(pairing.run()
                                                .textOf(pairing.dueAt(other))
                                                .strip()))) {
                            texts.remove(piece);
                        }
                    });
        }
        List<Integer> inPlace = inPlaceOf(
                lines,
                texts.stream()
                        .filter(piece -> mayStandFor(lines, piece, pairing))
                        .toList(),
                pairing);
        if (inPlace.size() == lines.size()) {
            IntStream.range(0, lines.size()).forEach(i -> standsFor(pairing, lines.get(i), inPlace.get(i)));
            texts.stream().filter(piece -> !inPlace.contains(piece)).forEach(piece -> extra(pairing, piece));
        } else {
            // After a wrong answer, it is no further fault that the game does not end.
            lines.stream()
                    .filter(line -> isAllRight || pairing.dueAt(line).kind() != Kind.END)
                    .forEach(line -> missing(gap, line));
        }
    }

    private boolean mayStandFor(List<Integer> lines, int piece, Pairing pairing) {
        return !pairing.read.isOpaque(piece)
                || (pairing.read.isOwnLine(piece)
                        && (seen.words.isUnknown(pairing.read, piece)
                                || lines.stream()
                                        .noneMatch(line ->
                                                pairing.dueAt(line).kind().isAnswer())));
    }

    /** The texts that stand for these lines, which is forced if they are as many, or if just one shape is printed as often. */
    private static List<Integer> inPlaceOf(List<Integer> lines, List<Integer> texts, Pairing pairing) {
        if (texts.size() == lines.size()) {
            return texts;
        }
        List<List<Integer>> asMany = texts.stream()
                .collect(Collectors.groupingBy(
                        piece -> pairing.read.shapeOf(piece).pattern()))
                .values()
                .stream()
                .filter(same -> same.size() == lines.size())
                .toList();
        return asMany.size() == 1 && lines.size() > 1 ? asMany.get(0) : List.of();
    }

    private void examineBlankLines(Gap gap) {
        Pairing pairing = gap.pairing();
        List<Integer> blanks = gap.pieces().stream()
                .filter(piece -> pairing.read.shapeOf(piece).isBlank())
                .toList();
        List<Integer> due = gap.lines().stream()
                .filter(line -> pairing.dueAt(line).kind() == Kind.BLANK)
                .toList();
        // Some rules forgive blank lines at the end alone.
        String after = gap.pieces().contains(pairing.read.pieces.size() - 1)
                        || gap.lines().contains(pairing.due.size() - 1)
                ? ""
                : "b\n";
        if (!pairing.run().minds("a\n" + after, "a\n\n" + after)
                || !gap.textsDue().isEmpty()) {
            return;
        }
        if (blanks.isEmpty() && gap.texts().isEmpty()) {
            due.forEach(line -> missing(gap, line));
        }
        blanks.stream()
                .skip(due.size())
                .forEach(piece -> add(new Claim.ExtraText(""), Witness.of(pairing, Pairing.NONE, piece)));
    }

    private void standsFor(Pairing pairing, int line, int piece) {
        Witness witness = Witness.of(pairing, line, piece);
        Kind kind = pairing.dueAt(line).kind();
        if (!matters(kind, pairing.run())
                || witness.printed().strip().equals(witness.expected().strip())) {
            return;
        }
        int within = witness.printed().indexOf(witness.expected().strip());
        if (within >= 0 && !kind.isOutcome()) {
            add(
                    new Claim.SharedLine(
                            kind, !witness.printed().substring(0, within).isBlank()),
                    witness);
        } else {
            add(
                    new Claim.OwnWording(
                            kind,
                            kind == Kind.ROW || kind == Kind.PROMPT
                                    ? ""
                                    : pairing.read.shapeOf(piece).pattern()),
                    witness);
        }
    }

    private void extra(Pairing pairing, int piece) {
        Statement said = pairing.read.pieces.get(piece).statement();
        Set<Integer> paired =
                said == null ? Set.of() : pairing.pairs.stream().map(Pair::line).collect(Collectors.toSet());
        boolean isMisplaced = said != null
                && said.kind().isOutcome()
                && IntStream.range(0, pairing.due.size())
                        .anyMatch(line ->
                                !paired.contains(line) && pairing.dueAt(line).kind() == said.kind());
        if (!isMisplaced && matters(Kind.PROMPT, pairing.run())) {
            add(
                    new Claim.ExtraText(
                            said != null && said.kind() == Kind.ROW
                                    ? Kind.ROW.key()
                                    : pairing.read.shapeOf(piece).pattern()),
                    Witness.of(pairing, Pairing.NONE, piece));
        }
    }

    private void missing(Gap gap, int line) {
        Pairing pairing = gap.pairing();
        Statement due = pairing.dueAt(line);
        if (matters(due.kind(), pairing.run())
                && (due.kind() == Kind.BLANK
                        || !pairing.read.holds(pairing.run().textOf(due)))) {
            missing.computeIfAbsent(due.kind(), first -> new ArrayList<>())
                    .add(Witness.of(pairing, line, Pairing.NONE));
            if (!gap.texts().isEmpty()) {
                missingBesideText.add(due.kind());
            }
        }
    }

    /** The rule that minds only outcomes minds nothing else. */
    private static boolean matters(Kind kind, Run run) {
        return kind.isOutcome() || run.checker.rule() != Checker.Rule.GAME;
    }

    private void add(Claim claim, Witness witness) {
        found.computeIfAbsent(claim, first -> new ArrayList<>()).add(witness);
    }

    private List<Proof> proofs() {
        List<Proof> proofs = new ArrayList<>();
        missing.forEach((kind, witnesses) -> {
            boolean isEvery = witnesses.size() == seen.countDue(line -> line.kind() == kind);
            proofs.add(new Proof(
                    new Claim.Missing(kind, !missingBesideText.contains(kind), isEvery),
                    witnesses,
                    !isEvery && (kind.isAnswer() || !seen.isWhole())));
        });
        Map<String, Long> printed = seen.failed().stream()
                .flatMap(pairing -> IntStream.range(0, pairing.read.pieces.size())
                        .filter(pairing.read::isOpaque)
                        .mapToObj(pairing.read::shapeOf))
                .collect(Collectors.groupingBy(Shape::pattern, Collectors.counting()));
        found.forEach((claim, witnesses) -> {
            if (!(claim instanceof Claim.ExtraText extra)) {
                proofs.add(new Proof(claim, witnesses, !seen.isWhole()));
            } else {
                proofs.add(new Proof(
                        new Claim.ExtraText(extra.shape(), mayBePartOfAnAnswer(extra.shape(), printed)),
                        witnesses,
                        extra.shape().isEmpty()
                                ? !seen.isWhole()
                                : witnesses.size() < printed.getOrDefault(extra.shape(), Long.MAX_VALUE)));
            }
        });
        return proofs;
    }

    private boolean mayBePartOfAnAnswer(String shape, Map<String, Long> printed) {
        return seen.words.meanings().entrySet().stream()
                .anyMatch(own -> own.getValue().kind().isAnswer()
                        && Objects.equals(printed.get(own.getKey()), printed.get(shape)));
    }
}
