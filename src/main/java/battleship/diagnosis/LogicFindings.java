package battleship.diagnosis;

import battleship.diagnosis.Confusion.Family;
import battleship.diagnosis.MistakeSearch.Suspect;
import battleship.format.AnswerLine;
import battleship.format.Format;
import battleship.format.Language;
import battleship.format.Statement;
import battleship.io.Escaper;
import battleship.io.Messages;
import battleship.reading.Alignment;
import battleship.rules.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Names a program's known mistakes, and describes its other wrong answers by what was observed, which is true whatever the cause. */
final class LogicFindings {
    private static final int MOST_DESCRIBED = 4;

    /** The wrong answers of one case have much in common by chance, such as its board. */
    private static final int MOST_WEIGHT_A_CASE = 3;

    private static final int FEWEST_OUT_OF_STEP = 3;

    private final Format format;
    private final List<Observation> observations;
    private final List<Answered> answers = new ArrayList<>();
    private final Map<Observation, Situations> situations = new HashMap<>();
    private boolean partlyPaired;

    LogicFindings(Format format, List<Observation> observations) {
        this.format = format;
        this.observations = observations;
    }

    List<Finding> findings() {
        List<Suspect> known = new MistakeSearch(format, observations).find();
        List<Finding> findings = new ArrayList<>();
        known.forEach(suspect ->
                findings.add(new Finding(Finding.Kind.LOGIC, suspect.mistake().diagnosis(), suspect.mistake())));
        observations.forEach(where -> MistakeSearch.predict(known, where).ifPresent(lines -> addAnswers(where, lines)));
        Map<Confusion, List<Answered>> faults = new LinkedHashMap<>();
        answers.stream()
                .filter(one -> one.confusion() != null)
                .forEach(one -> faults.computeIfAbsent(one.confusion(), first -> new ArrayList<>())
                        .add(one));
        // That we cannot tell is worth saying only if little else can be.
        int unsure = faults.getOrDefault(Confusion.UNSURE, List.of()).size();
        if (3 * unsure < faults.values().stream().mapToInt(List::size).sum()) {
            faults.remove(Confusion.UNSURE);
        }
        // Where answers are out of step, one may now and then be taken for a wrong one by chance.
        faults.entrySet()
                .removeIf(fault -> observations.get(0).miscounts()
                        && fault.getKey().isOfOutcome()
                        && fault.getValue().size() < FEWEST_OUT_OF_STEP);
        faults.entrySet().stream()
                .sorted(Comparator.comparingInt(fault -> -fault.getValue().size()))
                .limit(MOST_DESCRIBED)
                .forEach(fault -> findings.add(new Finding(
                        Finding.Kind.LOGIC, describe(fault.getKey(), fault.getValue(), !known.isEmpty()), null)));
        return findings;
    }

    /** Answers that a known mistake changes count neither way. */
    private void addAnswers(Observation where, List<AnswerLine> predicted) {
        Set<Integer> changed = AnswerLine.movesChanged(where.answer(), predicted);
        List<Answered> answered = Answered.in(where, predicted);
        partlyPaired |= where.beside(predicted).pairs().stream().anyMatch(pair -> pair.fit() == Alignment.Fit.UNSURE);
        // Once a known mistake has changed the boards, how they go on depends on how the program keeps them.
        List<Answered> byTheRules = predicted.equals(where.answer()) ? answered : Answered.in(where, where.answer());
        int parting = byTheRules.stream().mapToInt(Answered::move).max().orElse(-1);
        // A mistake may end the game early, but the moves after that are still there to be answered.
        boolean oneEach = Statement.answersIn(where.said()) <= AnswerLine.answersIn(where.answer());
        answered.stream()
                .filter(one -> !(oneEach && Confusion.GOES_ON.equals(one.confusion()) && !changed.isEmpty()))
                .filter(one -> (!changed.contains(one.move()) && one.move() <= parting)
                        || (one.confusion() != null && !one.confusion().isOfOutcome()))
                .forEach(answers::add);
    }

    private String describe(Confusion confusion, List<Answered> wrong, boolean apartFromKnown) {
        long cases = wrong.stream().map(Answered::where).distinct().count();
        String text = (apartFromKnown ? "Apart from that, the" : "The") + " program " + confusion.clause()
                + amount(wrong) + ". That happens "
                + (partlyPaired && !confusion.equals(Confusion.UNSURE) ? "at least " : "") + Finding.times(wrong.size())
                + " in " + Messages.number(cases)
                + " of " + scope();
        // An extra answer spoils the right one beside it.
        Set<Answered.Place> spoilt = wrong.stream().map(Answered::place).collect(Collectors.toSet());
        List<Answered> others = answers.stream()
                .filter(one -> one.confusion() == null
                        && confusion.about().contains(one.right().kind()))
                .filter(one -> !spoilt.contains(one.place()))
                .filter(one ->
                        one.cell() == null || one.right().equals(wrong.get(0).right()))
                .toList();
        if (!confusion.about().isEmpty()) {
            text += when(confusion.noun(), wrong, others, (int) Math.min(wrong.size(), MOST_WEIGHT_A_CASE * cases));
        }
        return text + "." + example(confusion, wrong.get(0))
                + (confusion.changesTheGame(wrong.get(0).where().game().setup())
                        ? " Each case is counted up to its first such answer."
                        : "");
    }

    private String when(String noun, List<Answered> wrong, List<Answered> others, int weight) {
        if (others.isEmpty()) {
            return ". It gets no " + noun.formatted("") + " right";
        }
        List<Situation> ofWrong = wrong.stream().map(this::situationOf).toList();
        List<Situation> ofOthers = others.stream().map(this::situationOf).toList();
        Description all = Description.ofAll(ofWrong, ofOthers, weight);
        String right = ". It gets " + Messages.number(others.size()) + " other "
                + noun.formatted(others.size() == 1 ? "" : "s") + " right";
        if (all.conditions().isEmpty()) {
            return Description.ofPart(ofWrong, ofOthers)
                            .map(part -> ", and " + Messages.number(part.wrong()) + " of those come when "
                                    + part.text(format))
                            .orElse("")
                    + right;
        }
        return ", always when " + all.text(format) + right + ", "
                + (all.right() == 0 ? "none" : Messages.number(all.right())) + " of them in that situation";
    }

    /** What all wrong distances have in common. */
    private static String amount(List<Answered> wrong) {
        if (wrong.size() < 2 || Objects.requireNonNull(wrong.get(0).confusion()).family() != Family.DISTANCE) {
            return "";
        }
        Set<String> values = wrong.stream()
                .map(one -> Objects.requireNonNull(one.said()).value())
                .collect(Collectors.toSet());
        Set<Double> excesses = wrong.stream()
                .map(one -> Math.abs(Confusion.excess(one.right(), Objects.requireNonNull(one.said()))))
                .collect(Collectors.toSet());
        if (values.size() == 1) {
            return ", which is always " + Escaper.shortened(values.iterator().next(), 20);
        }
        return excesses.size() == 1 && Double.isFinite(excesses.iterator().next())
                ? ", always by " + Messages.figure(excesses.iterator().next())
                : "";
    }

    private String scope() {
        long own = observations.stream().filter(one -> one.name().isEmpty()).count();
        return Messages.count(observations.size(), "case") + " examined"
                + (own == 0 || own == observations.size()
                        ? ""
                        : " (" + Messages.number(own) + " are our own, and not scored)");
    }

    private String example(Confusion confusion, Answered first) {
        String name = first.where().name();
        String in = name.isEmpty() ? "" : " in case " + Escaper.of(name);
        Cell cell = first.cell();
        if (cell != null) {
            return " One wrong cell is " + format.explainer().rowName(cell.row())
                    + format.explainer().columnName(cell.column()) + in + ".";
        }
        if (confusion.about().isEmpty() || first.move() < 0) {
            return name.isEmpty() ? "" : " It does so in case " + Escaper.of(name) + ".";
        }
        String move = Finding.quoted(format.textOf(first.where().game().moves().get(first.move()))) + in;
        Statement said = first.said();
        if (said == null || !confusion.isOfOutcome()) {
            return (confusion.equals(Confusion.ENDS_EARLY) ? " It does so after the move " : " It does so at the move ")
                    + move + ".";
        }
        return confusion.family() == Family.CELL
                ? " For " + move + " it names "
                        + Finding.quoted(
                                Escaper.shortened(format.wording(Language.EN).cell(said.subject()), 20)) + "."
                : " For " + move + " it reports " + Confusion.meaningOf(said) + ", and should report "
                        + Confusion.meaningOf(first.right()) + ".";
    }

    private Situation situationOf(Answered answered) {
        Situations ofGame = situations.computeIfAbsent(answered.where(), where -> new Situations(where.game()));
        return answered.cell() != null
                ? ofGame.ofCell(answered.cell())
                : answered.move() < 0 ? new Situation() : ofGame.ofMoves().get(answered.move());
    }
}
