package battleship.diagnosis;

import battleship.checker.Checker;
import battleship.format.AnswerLine;
import battleship.format.Format;
import battleship.format.Language;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.format.Wording;
import battleship.reading.Alignment;
import battleship.reading.Claim;
import battleship.reading.Reading;
import battleship.reading.Vocabulary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds how an output is worded wrongly: in its claims, in the text between them, and in the lines that it leaves out. */
final class SlipFinder {
    private final Reading reading;
    private final Format format;
    private final Language language;
    private final Slips slips;
    private final Map<Integer, Alignment.Pair> pairs = new HashMap<>();

    /** An example for the answers after the last that could be paired. Empty if some of those may be too many. */
    private final Optional<Statement> lastDue;

    private SlipFinder(Reading reading, Format format, Language language, Slips slips) {
        this.reading = reading;
        this.format = format;
        this.language = language;
        this.slips = slips;
        reading.alignment().pairs().forEach(pair -> pairs.put(pair.said(), pair));
        this.lastDue = reading.answer().stream()
                .map(AnswerLine::statement)
                .filter(due -> due.kind().isAnswer())
                .reduce((earlier, later) -> later)
                .filter(last -> reading.answersLacking() >= 0);
    }

    /** If the output was {@code cutShort}, nothing is missed that would have come later. */
    static List<Slip> find(Reading reading, Format format, Language language, Checker checker, boolean cutShort) {
        Slips slips = new Slips(checker);
        SlipFinder finder = new SlipFinder(reading, format, language, slips);
        List<Claim> claims = reading.claims();
        for (int i = 0; i <= claims.size(); i++) {
            Claim next = i < claims.size() ? claims.get(i) : null;
            if (next != null) {
                finder.inClaim(next, i);
            }
            new GapSlips(slips, reading, format.wording(language).ships(), i == 0 ? null : claims.get(i - 1), next)
                    .find(cutShort);
        }
        if (!cutShort || claims.stream().anyMatch(claim -> claim.kind().isAnswer())) {
            finder.inOpening();
        }
        return slips.all();
    }

    private void inClaim(Claim claim, int index) {
        Alignment.Pair pair = pairs.get(index);
        if (pair != null && pair.fit() == Alignment.Fit.EXTRA) {
            return;
        }
        Statement due = pair == null
                ? claim.statement()
                : reading.answer().get(pair.line()).statement();
        String printed = reading.textOf(claim);
        if (claim.kind() == Kind.UNREADABLE) {
            Optional<Statement> example = pair == null ? lastDue : Optional.of(due);
            example.ifPresent(wanted -> slips.add(
                    Slip.Type.UNREADABLE.of(
                            Vocabulary.shapeOf(printed, format.wording(language).ships()),
                            printed.length() == 1 ? printed : ""),
                    printed,
                    format.wording(language).textOf(wanted),
                    wanted.kind().isAnswer()));
            return;
        }
        Statement said = claim.statement();
        Statement meant =
                new Statement(said.kind(), said.subject().isEmpty() ? due.subject() : said.subject(), said.value());
        if (claim.language() != language && said.kind().isAnswer()) {
            slips.add(
                    Slip.Type.LANGUAGE.of(claim.language().inEnglish(), language.inEnglish()),
                    printed,
                    format.wording(language).textOf(meant),
                    true);
        }
        String wanted = format.wording(claim.language()).textOf(meant);
        // After a prompt on the same line, the spaces before the header may be the prompt's.
        boolean beginsLine = claim.start() == 0 || reading.text().charAt(claim.start() - 1) == '\n';
        new LineSlips(
                        slips,
                        said.kind(),
                        beginsLine ? printed : printed.stripLeading(),
                        beginsLine ? wanted : wanted.stripLeading())
                .find();
    }

    /** The prompts, the header and the drawing as a whole. */
    private void inOpening() {
        Wording wording = format.wording(language);
        for (Kind kind : List.of(Kind.PROMPT, Kind.HEADER, Kind.ROW)) {
            List<Statement> due = reading.answer().stream()
                    .map(AnswerLine::statement)
                    .filter(one -> one.kind() == kind)
                    .toList();
            List<Claim> said =
                    reading.claims().stream().filter(one -> one.kind() == kind).toList();
            if (kind == Kind.ROW) {
                if (said.isEmpty() && !due.isEmpty()) {
                    slips.add(Slip.Type.NO_DRAWING.of(), "", wording.textOf(due.get(0)), false);
                }
            } else if (said.size() < due.size()) {
                if (kind == Kind.PROMPT || reading.claims().stream().anyMatch(claim -> claim.kind() == Kind.ROW)) {
                    due.stream()
                            .filter(one -> said.stream()
                                    .noneMatch(claim -> claim.statement().equals(one)))
                            .forEach(one ->
                                    slips.add(Slip.Type.LINE_MISSING.of(kind.name()), "", wording.textOf(one), false));
                }
            } else {
                for (int i = 0; i < said.size(); i++) {
                    if (i >= due.size() || !said.get(i).statement().equals(due.get(i))) {
                        slips.add(
                                Slip.Type.OTHER_PROMPT.of(),
                                reading.textOf(said.get(i)),
                                i < due.size() ? wording.textOf(due.get(i)) : "",
                                false);
                    }
                }
            }
        }
    }
}
