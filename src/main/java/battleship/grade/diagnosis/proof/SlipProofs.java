package battleship.grade.diagnosis.proof;

import battleship.game.exercise.ComparingRule;
import battleship.game.wording.AnswerLine;
import battleship.game.wording.Statement;
import battleship.game.wording.Statement.Kind;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.Claim.Slip;
import battleship.grade.diagnosis.finding.Proof;
import battleship.grade.diagnosis.pairing.Answer;
import battleship.grade.diagnosis.pairing.Examination;
import battleship.grade.diagnosis.pairing.Pair;
import battleship.grade.diagnosis.pairing.Pairing;
import battleship.grade.diagnosis.pairing.ReadRun;
import battleship.grade.diagnosis.pairing.Witness;
import battleship.grade.reading.Piece;
import battleship.suite.checker.Checker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds how the exercise's own phrases are miswritten, as far as the rule of comparing minds that. It needs no pairing, but text that
 * is only ever seen in place of another outcome is not known to stand for the phrase that it resembles. */
final class SlipProofs {
    private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]");
    private static final Pattern MARK = Pattern.compile("[^\\p{L}\\p{M}\\p{N}\\s\\h]");

    /** A class of lines whose slips are the same. */
    private record Line(String printed, String expected, Checker checker) {}

    private final Map<Claim, List<Witness>> found = new LinkedHashMap<>();
    private final Map<Line, List<Claim>> slips = new HashMap<>();

    /** The texts, in any language, of what is due somewhere. Any other would be a quotation of our own making. */
    private final Set<String> textsDue = new HashSet<>();

    private final Set<String> seenRight = new HashSet<>();
    private final Set<String> seenWrong = new HashSet<>();

    private SlipProofs() {}

    static List<Proof> in(Examination seen) {
        SlipProofs search = new SlipProofs();
        seen.failed().stream()
                .filter(pairing -> pairing.run().checker.rule() != ComparingRule.GAME)
                .forEach(search::examine);
        List<Proof> proofs = new ArrayList<>();
        // An answer that is right apart from the slip is the clearer example.
        Comparator<Witness> bestFirst = Comparator.comparing((Witness one) -> !search.textsDue.contains(one.expected()))
                .thenComparing(one -> one.due() == null);
        search.seenWrong.removeAll(search.seenRight);
        search.found.forEach((claim, witnesses) -> Proof.of(
                        claim,
                        witnesses.stream()
                                .filter(one -> !search.seenWrong.contains(one.printed()))
                                .sorted(bestFirst)
                                .toList())
                .ifPresent(proofs::add));
        proofs.removeIf(proof -> !search.textsDue.contains(proof.first().expected()));
        return proofs;
    }

    private void examine(Pairing pairing) {
        Run run = pairing.run();
        ReadRun read = pairing.sides().read;
        Set<Statement> statementsDue =
                run.due.stream().map(AnswerLine::statement).collect(Collectors.toSet());
        Map<Integer, Integer> rightLines =
                pairing.pairs().stream().filter(Pair::isRight).collect(Collectors.toMap(Pair::piece, Pair::line));
        Answer.in(pairing).stream()
                .filter(answer -> answer.piece() != Pairing.NONE && answer.cell() == null)
                .forEach(answer -> (answer.isWrong() ? seenWrong : seenRight).add(read.textOf(answer.piece())));
        for (int index = 0; index < read.pieces.size(); index++) {
            Piece piece = read.pieces.get(index);
            Statement said = piece.statement();
            if (said == null) {
                continue;
            }
            String printed = read.textOf(index);
            String due = run.textOf(said);
            String inItsLanguage = run.format().wording(piece.language()).textOf(said);
            if (statementsDue.contains(said)) {
                textsDue.addAll(List.of(due, inItsLanguage));
            }
            boolean endsLine = run.output.startsWith("\n", piece.end()) || run.output.startsWith("\r", piece.end());
            if (endsLine && printed.equals(due)) {
                continue;
            }
            Witness witness = Witness.of(pairing, rightLines.getOrDefault(index, Pairing.NONE), index);
            if (!inItsLanguage.equals(due)) {
                add(
                        new Claim.Miswritten(Slip.LANGUAGE, piece.language().inEnglish()),
                        witness.expecting(witness.due(), due));
            }
            String own = endsLine ? printed : printed.stripTrailing();
            slips.computeIfAbsent(new Line(own, inItsLanguage, run.checker), line -> slipsIn(line, said.kind(), run))
                    .forEach(claim -> add(claim, witness.expecting(witness.due(), inItsLanguage)));
            String next = piece.end() < run.output.length() ? "b\n" : "";
            if (!endsLine
                    && (run.crash == null || !next.isEmpty())
                    && run.minds("a\n" + next, "a" + printed.substring(own.length()) + next)) {
                add(new Claim.Miswritten(Slip.LINE_END, partOf(said.kind())), witness.expecting(witness.due(), due));
            }
        }
    }

    private static List<Claim> slipsIn(Line line, Kind kind, Run run) {
        String printed = line.printed();
        String expected = line.expected();
        if (!run.minds(expected + "\n", printed + "\n")) {
            return List.of();
        }
        List<Claim> claims = new ArrayList<>();
        firstMarkOnlyIn(expected, printed)
                .map(mark -> new Claim.Miswritten(Slip.MARK_MISSING, mark))
                .or(() -> firstMarkOnlyIn(printed, expected).map(mark -> new Claim.Miswritten(Slip.MARK_ADDED, mark)))
                .ifPresent(claims::add);
        String letters = NO_LETTER.matcher(printed).replaceAll("");
        String lettersDue = NO_LETTER.matcher(expected).replaceAll("");
        if (!letters.equalsIgnoreCase(lettersDue)) {
            claims.add(new Claim.Miswritten(Slip.SPELLING, kind.key()));
            return claims;
        }
        if (run.minds(lettersDue, letters)) {
            claims.add(new Claim.Miswritten(Slip.LETTER_CASE, partOf(kind)));
        }
        if (squeezed(printed).equalsIgnoreCase(squeezed(expected))
                && (claims.isEmpty() || run.minds(spacingOf(expected), spacingOf(printed)))) {
            claims.add(new Claim.Miswritten(Slip.SPACING, partOf(kind)));
        }
        return claims;
    }

    private static Optional<String> firstMarkOnlyIn(String text, String other) {
        List<String> others = new ArrayList<>(marksOf(other));
        return marksOf(text).stream().filter(mark -> !others.remove(mark)).findFirst();
    }

    private static List<String> marksOf(String text) {
        return MARK.matcher(text).results().map(MatchResult::group).toList();
    }

    private static String squeezed(String text) {
        return text.replaceAll("[\\s\\h]", "");
    }

    private static String spacingOf(String text) {
        return MARK.matcher(text).replaceAll("").replaceAll("[\\p{L}\\p{M}\\p{N}]", "a") + "\n";
    }

    private static String partOf(Kind kind) {
        return switch (kind) {
            case PROMPT -> "prompt";
            case HEADER -> "header";
            case ROW -> "row";
            default -> "answer";
        };
    }

    private void add(Claim claim, Witness witness) {
        found.computeIfAbsent(claim, first -> new ArrayList<>()).add(witness);
    }
}
