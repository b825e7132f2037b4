package battleship.diagnosis;

import battleship.diagnosis.Confusion.Family;
import battleship.diagnosis.MistakeSearch.Suspect;
import battleship.format.AnswerLine;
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
            List<Answered> now = lines.equals(earlier) ? was : Answered.in(where, lines);
            Set<Answered.Place> wrongBefore = wrongPlaces(was);
            for (Answered answered : now) {
                Confusion confusion = answered.confusion();
                if (confusion != null) {
                    boolean newMiscount = confusion.family() == Family.COUNT && !wrongBefore.contains(answered.place());
                    if ((confusion.isOfOutcome() || newMiscount) && changedMoves.contains(answered.move())) {
                        return 0;
                    }
                    leftFamilies.add(confusion.family());
                }
            }
            Set<Answered.Place> stillWrong = wrongPlaces(now);
            int unsettled = firstUnsettledMove(where, now);
            for (Answered answered : was) {
                if (answered.confusion() != null
                        && answered.confusion().family() != Family.END
                        && answered.move() < unsettled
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

    private static Set<Answered.Place> wrongPlaces(List<Answered> answers) {
        return answers.stream()
                .filter(one -> one.confusion() != null)
                .map(Answered::place)
                .collect(Collectors.toSet());
    }

    /** Where a crash or another fault ends the comparison, the rest is no evidence for a mistake. That may be within a move. */
    private static int firstUnsettledMove(Observation where, List<Answered> answers) {
        if (answers.isEmpty()) {
            return where.cutShort() ? 0 : Integer.MAX_VALUE;
        }
        Answered last = answers.get(answers.size() - 1);
        return where.cutShort() || last.confusion() != null ? last.move() : Integer.MAX_VALUE;
    }
}
