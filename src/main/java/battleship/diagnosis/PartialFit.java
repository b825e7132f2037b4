package battleship.diagnosis;

import battleship.diagnosis.Confusion.Family;
import battleship.diagnosis.MistakeSearch.Suspect;
import battleship.format.AnswerLine;
import battleship.reading.Alignment;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Tests one more mistake on a program that also has a fault on no list. The program must do what the mistake predicts
 * wherever that changes an answer. No wrong answer of a like sort may be left, for then both may be one other fault.
 */
final class PartialFit {
    private final List<Suspect> model;
    private final List<Observation> observations;
    private final Map<Observation, List<Answered>> before = new HashMap<>();

    PartialFit(List<Suspect> model, List<Observation> observations) {
        this.model = model;
        this.observations = observations;
    }

    /** How many more wrong answers the larger model explains; none if anything speaks against it. */
    int explainedBy(List<Suspect> larger) {
        Set<Family> explainedFamilies = new HashSet<>();
        Set<Family> leftFamilies = new HashSet<>();
        int explained = 0;
        for (Observation where : observations) {
            List<AnswerLine> earlier = MistakeSearch.predict(model, where).orElse(null);
            List<AnswerLine> lines = MistakeSearch.predict(larger, where).orElse(null);
            if (earlier == null || lines == null) {
                if (earlier != null && !where.isWrong() && !where.cutShort()) {
                    return 0;
                }
                continue;
            }
            List<Answered> was = before.computeIfAbsent(where, unused -> Answered.in(where, earlier));
            Set<Integer> changedMoves = AnswerLine.movesChanged(earlier, lines);
            if (!Collections.disjoint(changedMoves, rightMoves(where, was))) {
                return 0;
            }
            List<Answered> now = lines.equals(earlier) ? was : Answered.in(where, lines);
            Set<Answered.Place> stillWrong = new HashSet<>();
            for (Answered answered : now) {
                if (answered.confusion() != null) {
                    if (answered.confusion().isOfOutcome() && changedMoves.contains(answered.move())) {
                        return 0;
                    }
                    leftFamilies.add(answered.confusion().family());
                    stillWrong.add(answered.place());
                }
            }
            int unsettled = firstUnsettledMove(where, now);
            Set<Integer> unreadable = unreadableMoves(where, lines);
            for (Answered answered : was) {
                if (answered.confusion() != null
                        && answered.confusion().family() != Family.END
                        && answered.move() < unsettled
                        && !unreadable.contains(answered.move())
                        && !stillWrong.contains(answered.place())) {
                    explainedFamilies.add(answered.confusion().family());
                    explained++;
                }
            }
            if (!Collections.disjoint(explainedFamilies, leftFamilies)) {
                return 0;
            }
        }
        return explained;
    }

    /** An answer that cannot be read fits any prediction, and so bears none out. */
    private static Set<Integer> unreadableMoves(Observation where, List<AnswerLine> lines) {
        return where.beside(lines).pairs().stream()
                .filter(pair -> pair.fit() == Alignment.Fit.UNREADABLE)
                .map(pair -> lines.get(pair.line()).move())
                .collect(Collectors.toSet());
    }

    /** The moves that need no further mistake to explain them. */
    private static Set<Integer> rightMoves(Observation where, List<Answered> answers) {
        int unsettled = firstUnsettledMove(where, answers);
        Set<Integer> right = answers.stream()
                .map(Answered::move)
                .filter(move -> move < unsettled)
                .collect(Collectors.toCollection(HashSet::new));
        answers.stream().filter(one -> one.confusion() != null).forEach(one -> right.remove(one.move()));
        return right;
    }

    /** A crash, or a fault in the last answer compared, may end the comparison within a move. The rest is no evidence. */
    private static int firstUnsettledMove(Observation where, List<Answered> answers) {
        if (answers.isEmpty()) {
            return where.cutShort() ? 0 : Integer.MAX_VALUE;
        }
        Answered last = answers.get(answers.size() - 1);
        return where.cutShort() || last.confusion() != null ? last.move() : Integer.MAX_VALUE;
    }
}
