package battleship.diagnosis;

import battleship.format.AnswerLine;
import battleship.format.Format;
import battleship.format.Mistake;
import battleship.format.Statement;
import battleship.reading.Alignment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the known mistakes, up to three together, that account for what a program stated. */
final class MistakeSearch {
    private static final int MOST_TOGETHER = 3;
    private static final int MOST_TRIED = 150;

    /** A mistake that explains only some of the wrong answers must explain at least so many. */
    private static final int LEAST_EXPLAINED = 5;

    /** One way in which one mistake is written. */
    record Suspect(Mistake mistake, Mistake.Variant variant) {}

    /** The first thing in a case that a model does not predict. */
    private record Objection(
            Observation where, int position, @Nullable Statement predicted) {}

    private final List<Suspect> suspects;
    private final List<Observation> observations;
    private final Set<Observation> failed = new LinkedHashSet<>();

    MistakeSearch(Format format, List<Observation> all) {
        this.suspects = format.mistakes().stream()
                .flatMap(mistake -> mistake.variants().stream().map(variant -> new Suspect(mistake, variant)))
                .toList();
        all.stream().filter(one -> one.cutShort() || one.isWrong()).forEach(failed::add);
        this.observations = all.stream()
                .sorted(Comparator.comparing(one -> !failed.contains(one)))
                .toList();
    }

    /** Those that every smallest model has that predicts each outcome; or, if none does, those that explain a part for sure. */
    List<Suspect> find() {
        List<List<Suspect>> models = fittingModels();
        if (models.isEmpty()) {
            return partialModel();
        }
        return models.get(0).stream()
                .filter(suspect -> models.stream().allMatch(model -> has(model, suspect.mistake())))
                .toList();
    }

    /** The smallest sets that predict every outcome, right or wrong. Each set grows only by what meets its first objection. */
    List<List<Suspect>> fittingModels() {
        Set<List<Suspect>> models = Set.of(List.of());
        for (int size = 0; size <= MOST_TOGETHER; size++) {
            List<List<Suspect>> fitting = new ArrayList<>();
            Map<List<Suspect>, Objection> objections = new LinkedHashMap<>();
            for (List<Suspect> model : models) {
                Optional<Objection> first = observations.stream()
                        .flatMap(where -> objection(model, where).stream())
                        .findFirst();
                if (first.isPresent()) {
                    objections.put(model, first.get());
                } else if (model.stream().allMatch(suspect -> shows(suspect, model))) {
                    fitting.add(model);
                }
            }
            if (!fitting.isEmpty() || size == MOST_TOGETHER) {
                return fitting;
            }
            models = objections.entrySet().stream()
                    .flatMap(refuted -> larger(refuted.getKey()).filter(model -> meets(model, refuted.getValue())))
                    .distinct()
                    .limit(MOST_TRIED)
                    .collect(Collectors.toCollection(LinkedHashSet::new));
        }
        return List.of();
    }

    static Optional<List<AnswerLine>> predict(List<Suspect> model, Observation where) {
        return model.isEmpty()
                ? Optional.of(where.answer())
                : where.game().lines(model.stream().map(Suspect::variant).toList());
    }

    /** Where a model cannot tell what the program would print, it only predicts that the case is failed. */
    private Optional<Objection> objection(List<Suspect> model, Observation where) {
        List<AnswerLine> lines = predict(model, where).orElse(null);
        if (lines == null) {
            return failed.contains(where) ? Optional.empty() : Optional.of(new Objection(where, -1, null));
        }
        Alignment alignment = where.beside(lines);
        return alignment
                .firstFault()
                .map(pair -> new Objection(
                        where,
                        alignment.pairs().indexOf(pair),
                        pair.line() == Alignment.NONE
                                ? null
                                : lines.get(pair.line()).statement()));
    }

    /** Whether it gets further, or at least changes its prediction there, as where two mistakes meet in one answer. */
    private boolean meets(List<Suspect> model, Objection earlier) {
        return objection(model, earlier.where())
                .map(next -> next.position() > earlier.position()
                        || (next.position() == earlier.position()
                                && !Objects.equals(next.predicted(), earlier.predicted())))
                .orElse(true);
    }

    /** Whether some output is predicted with it, and not without. */
    private boolean shows(Suspect suspect, List<Suspect> model) {
        List<Suspect> rest =
                model.stream().filter(other -> !other.equals(suspect)).toList();
        return failed.stream()
                .anyMatch(where -> predict(model, where).isPresent()
                        && objection(rest, where).isPresent());
    }

    private Stream<List<Suspect>> larger(List<Suspect> model) {
        return suspects.stream()
                .filter(suspect -> !has(model, suspect.mistake()))
                .map(added -> suspects.stream()
                        .filter(one -> one.equals(added) || model.contains(one))
                        .toList());
    }

    private static boolean has(List<Suspect> model, Mistake mistake) {
        return model.stream().anyMatch(suspect -> suspect.mistake().equals(mistake));
    }

    private List<Suspect> partialModel() {
        List<Suspect> model = List.of();
        while (model.size() < MOST_TOGETHER) {
            PartialFit fit = new PartialFit(model, observations);
            Optional<List<Suspect>> better = larger(model)
                    .filter(larger -> fit.explainedBy(larger) >= LEAST_EXPLAINED)
                    .findFirst();
            if (better.isEmpty()) {
                break;
            }
            model = better.get();
        }
        return model;
    }
}
