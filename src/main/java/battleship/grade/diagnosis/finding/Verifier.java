package battleship.grade.diagnosis.finding;

import battleship.game.format.GameRecord;
import battleship.game.mistakes.Mistake;
import battleship.game.situation.Situations;
import battleship.game.wording.AnswerLine;
import battleship.game.wording.Statement;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.diagnosis.pairing.Witness;
import battleship.io.error.Faults;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Checks a proof against the raw outputs and the referee. It shares no code with the reader or the pairing, and goes by plain text
 * alone, so a fault in those cannot vouch for itself.
 *
 * @param counted all the runs that a sentence counts
 */
public record Verifier(List<Run> counted) {
    private static final Pattern NO_WORD =
            Pattern.compile("(?:(?!-\\d)[^\\p{L}\\p{N}\\p{Cc}]|\\s)+|(?<=\\p{L})(?=-?\\d)|(?<=\\d)(?=\\p{L}|-\\d)");
    private static final Pattern ACCENT = Pattern.compile("\\p{Mn}");
    private static final Pattern NUMBER = Pattern.compile("(?:(?<![\\p{L}\\d])-)?\\d+(?:\\.\\d+)?");

    /** A proof that is refused is a fault of ours. It is reported as one, and is never shown. */
    public boolean passes(Proof proof) {
        boolean isAccepted = accepts(proof);
        if (!isAccepted) {
            Faults.report(new IllegalStateException("a finding was not verified: " + proof.claim()));
        }
        return isAccepted;
    }

    public boolean accepts(Proof proof) {
        Map<Run, List<Witness>> byRun = proof.witnesses().stream().collect(Collectors.groupingBy(Witness::run));
        long places = proof.witnesses().stream()
                .map(one -> Arrays.asList(one.run(), one.due(), one.start(), one.cell()))
                .distinct()
                .count();
        return places == proof.witnesses().size()
                && places > 0
                && counted.containsAll(byRun.keySet())
                && proof.witnesses().stream().allMatch(Verifier::isQuotedTruly)
                && byRun.values().stream().allMatch(witnesses -> holds(proof, witnesses))
                && holdsItsConditions(proof);
    }

    private static boolean isQuotedTruly(Witness witness) {
        return witness.start() < 0
                ? witness.printed().isEmpty()
                : witness.run().output.startsWith(witness.printed(), witness.start());
    }

    /** For the witnesses in one run. */
    private static boolean holds(Proof proof, List<Witness> witnesses) {
        Claim claim = proof.claim();
        Run run = witnesses.get(0).run();
        String answer = run.game.answer(run.language);
        if (claim instanceof Claim.KnownMistake) {
            return isPredicted(proof.model(), witnesses);
        } else if (claim instanceof Claim.NoOutput) {
            return run.output.isBlank() && !answer.isBlank();
        } else if (claim instanceof Claim.KattisAccepts) {
            return !run.passed && Arrays.equals(tokens(run.output), tokens(answer));
        } else if (claim instanceof Claim.Crashed crashed) {
            return crashed.crash().equals(run.crash)
                    && hadGotSoFar(crashed.progress(), run, answer)
                    && isCutAtTheCrash(run, proof.trials());
        } else if (claim instanceof Claim.MemoryFault) {
            return !run.passed;
        } else if (claim instanceof Claim.Miswritten slip) {
            return witnesses.stream().allMatch(witness -> isMiswritten(slip, witness));
        }
        Output output =
                new Output(witnesses.get(0), run.game.lines(proof.model()).orElse(List.of()));
        return output.isPairedSoundly()
                && witnesses.stream().allMatch(witness -> output.isDue(witness) && shows(claim, witness, output));
    }

    private static boolean shows(Claim claim, Witness witness, Output output) {
        if (claim instanceof Claim.Missing missing) {
            String between = output.around(output.lineOf(witness));
            return missing.due() == Statement.Kind.BLANK
                    ? between.strip().isEmpty()
                            && between.chars().filter(end -> end == '\n').count() < 2
                    : !output.holds(witness.expected())
                            && (!missing.isSilent()
                                    || !missing.due().isOutcome()
                                    || output.holdsOnlyWhatIsDue(between));
        } else if (claim instanceof Claim.ExtraText || claim instanceof Claim.TextBesideAnAnswer) {
            return output.isUnpaired(witness) && !witness.run().cannotSpare(witness.printed());
        } else if (claim instanceof Claim.NoAnswer) {
            return output.spans.stream().noneMatch(span -> output.isAnswer(span.line()))
                    && output.answersIn(witness.run().output) == 0;
        } else if (claim instanceof Claim.WrongAnswers wrong) {
            return isWrong(wrong, witness, output);
        }
        boolean isShared = !(claim instanceof Claim.SharedLine)
                || witness.printed().contains(witness.expected().strip());
        return !witness.printed().equals(witness.expected())
                && isShared
                && (claim instanceof Claim.FirstDifference || output.standsAtItsLine(witness));
    }

    private static boolean isWrong(Claim.WrongAnswers claim, Witness witness, Output output) {
        String rest = witness.run().output.substring(output.endOfPairs());
        return switch (claim.confusion().sort()) {
            case TOO_FEW ->
                witness.run().crash == null && output.answersIn(rest) == 0 && output.isUnpaired(output.lineOf(witness));
            case TOO_MANY, ENDS_EARLY ->
                witness.start() >= output.endOfPairs() && output.isUnpaired(output.lineOf(witness));
            default ->
                !witness.printed().strip().equals(witness.expected().strip())
                        && claim.confusion()
                                .concerns(Objects.requireNonNull(witness.due()).statement(), witness.cell())
                        && output.standsAtItsLine(witness)
                        && claim.amount()
                                .map(amount -> hasAmount(amount, witness))
                                .orElse(true);
        };
    }

    private static boolean hasAmount(Claim.Amount amount, Witness witness) {
        double due = Double.parseDouble(
                Objects.requireNonNull(witness.due()).statement().value());
        return NUMBER.matcher(witness.printed())
                .results()
                .mapToDouble(number -> Double.parseDouble(number.group()))
                .anyMatch(given -> (amount.isDifference() ? Math.abs(given - due) : given) == amount.value());
    }

    private static boolean hadGotSoFar(Claim.Progress progress, Run run, String answer) {
        return switch (progress) {
            case NOTHING_PRINTED -> run.output.isEmpty();
            case RIGHT_SO_FAR -> answer.startsWith(run.output);
            case EVERY_ANSWER_RIGHT, UNKNOWN -> true;
        };
    }

    /** The trials are the case up to some move, which crashes alike, and the case without that move, which does not. */
    private static boolean isCutAtTheCrash(Run run, List<Witness> trials) {
        if (trials.isEmpty()) {
            return true;
        }
        Run with = trials.get(0).run();
        Run without = trials.get(1).run();
        int moves = with.game.moves().size();
        return with.game.moves().equals(run.game.moves().subList(0, moves))
                && without.game.moves().equals(run.game.moves().subList(0, moves - 1))
                && Objects.equals(with.crash, run.crash)
                && !Objects.equals(without.crash, run.crash);
    }

    /** The first mistake of the model changes each witness's move, and the others do not change it in that way. */
    private static boolean isPredicted(List<Mistake.Variant> model, List<Witness> witnesses) {
        GameRecord game = witnesses.get(0).run().game;
        Optional<List<AnswerLine>> with = game.lines(model);
        Optional<List<AnswerLine>> without = game.lines(model.subList(1, model.size()));
        return with.isPresent()
                && !with.equals(without)
                && !with.get().equals(game.lines())
                && witnesses.stream()
                        .allMatch(witness ->
                                witness.start() >= 0 && !witness.printed().equals(witness.expected()));
    }

    private static boolean isMiswritten(Claim.Miswritten claim, Witness witness) {
        String printed = witness.printed();
        String expected = witness.expected();
        String mark = claim.detail();
        int end = witness.start() + printed.length();
        return switch (claim.slip()) {
            case MARK_MISSING -> occurrences(mark, printed) < occurrences(mark, expected);
            case MARK_ADDED -> occurrences(mark, printed) > occurrences(mark, expected);
            case LETTER_CASE ->
                !letters(printed).equals(letters(expected)) && letters(printed).equalsIgnoreCase(letters(expected));
            case SPELLING, LANGUAGE -> !letters(printed).equalsIgnoreCase(letters(expected));
            case SPACING -> !printed.equals(expected) && letters(printed).equalsIgnoreCase(letters(expected));
            case LINE_END ->
                !witness.run().output.startsWith("\n", end)
                        && !witness.run().output.startsWith("\r", end);
        };
    }

    /** A condition must hold at each witness, in new cases too. */
    private boolean holdsItsConditions(Proof proof) {
        if (!(proof.claim() instanceof Claim.WrongAnswers wrong)
                || wrong.conditions().isEmpty()) {
            return true;
        }
        Map<Run, Situations> situations = new HashMap<>();
        return !proof.trials().isEmpty()
                && proof.trials().stream().noneMatch(trial -> counted.contains(trial.run()) || !isQuotedTruly(trial))
                && Stream.concat(proof.witnesses().stream(), proof.trials().stream())
                        .map(witness -> situations
                                .computeIfAbsent(witness.run(), run -> new Situations(run.game))
                                .of(Objects.requireNonNull(witness.due()).move(), witness.cell()))
                        .allMatch(situation ->
                                wrong.conditions().stream().allMatch(condition -> condition.holdsIn(situation)));
    }

    private static String[] tokens(String text) {
        return text.toLowerCase(Locale.ROOT).strip().split("\\s+", -1);
    }

    private static String letters(String text) {
        return text.codePoints()
                .filter(one -> Character.isLetterOrDigit(one) || Character.getType(one) == Character.NON_SPACING_MARK)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    private static int occurrences(String mark, String text) {
        return text.split(Pattern.quote(mark), -1).length;
    }

    /** Its words between single spaces, in lower case and without accents. */
    private static String words(String text) {
        String plain =
                ACCENT.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
        return " " + NO_WORD.matcher(plain).replaceAll(" ").strip().toLowerCase(Locale.ROOT) + " ";
    }

    /** One output, with the places that a proof takes for lines of the answer. */
    private static final class Output {
        final List<Witness.Span> spans;
        private final Run run;
        private final List<AnswerLine> lines;
        private final Set<String> answers;
        private final Set<Integer> paired;
        private final String allWords;
        private final Map<AnswerLine, Integer> indexes = new HashMap<>();

        Output(Witness any, List<AnswerLine> lines) {
            this.run = any.run();
            this.spans = any.spans();
            this.lines = lines;
            this.answers = IntStream.range(0, lines.size())
                    .filter(this::isAnswer)
                    .mapToObj(line -> textOf(line).strip())
                    .collect(Collectors.toSet());
            this.paired = spans.stream().map(Witness.Span::line).collect(Collectors.toSet());
            this.allWords = words(run.output);
            IntStream.range(0, lines.size()).forEach(line -> indexes.put(lines.get(line), line));
        }

        /** The pairs are in order on both sides, pass over no answer in the output, and leave out only lines that it does not have. */
        boolean isPairedSoundly() {
            int line = -1;
            int end = 0;
            for (Witness.Span span : spans) {
                if (span.line() <= line
                        || span.line() >= lines.size()
                        || span.start() < end
                        || answersIn(run.output.substring(end, span.start())) > 0) {
                    return false;
                }
                line = span.line();
                end = span.end();
            }
            return true;
        }

        /** The line that it expects is the one at its place, and is the referee's for that move. */
        boolean isDue(Witness witness) {
            return witness.due() == null
                    ? witness.expected().isEmpty()
                    : lineOf(witness) >= 0
                            && witness.expected().equals(textOf(lineOf(witness)))
                            && run.due.contains(witness.due());
        }

        boolean standsAtItsLine(Witness witness) {
            int line = lineOf(witness);
            return spans.contains(new Witness.Span(
                            line,
                            witness.start(),
                            witness.start() + witness.printed().length()))
                    || (isUnpaired(line)
                            && spans.stream()
                                    .allMatch(span -> span.line() < line
                                            ? span.end() <= witness.start()
                                            : span.start() > witness.start()));
        }

        int lineOf(Witness witness) {
            return indexes.getOrDefault(witness.due(), -1);
        }

        boolean isUnpaired(int line) {
            return !paired.contains(line);
        }

        boolean isUnpaired(Witness witness) {
            return spans.stream().noneMatch(span -> span.start() <= witness.start() && witness.start() < span.end());
        }

        boolean isAnswer(int line) {
            return lines.get(line).statement().kind().isAnswer();
        }

        /** The text between the pairs before and after a line. */
        String around(int line) {
            int from = spans.stream()
                    .filter(span -> span.line() < line)
                    .mapToInt(Witness.Span::end)
                    .max()
                    .orElse(0);
            int to = spans.stream()
                    .filter(span -> span.line() > line)
                    .mapToInt(Witness.Span::start)
                    .min()
                    .orElse(run.output.length());
            return run.output.substring(from, to);
        }

        int endOfPairs() {
            return spans.isEmpty() ? 0 : spans.get(spans.size() - 1).end();
        }

        boolean holds(String text) {
            return words(text).isBlank() ? run.output.lines().anyMatch(text::equals) : allWords.contains(words(text));
        }

        /** Whether it is no longer than the prompts and the header, with a little room for slips. */
        boolean holdsOnlyWhatIsDue(String text) {
            return letters(text).length()
                    <= IntStream.range(0, lines.size())
                            .filter(line -> !lines.get(line).statement().kind().isOutcome())
                            .map(line -> letters(textOf(line)).length() * 5 / 4)
                            .sum();
        }

        long answersIn(String text) {
            return text.lines().map(String::strip).filter(answers::contains).count();
        }

        private String textOf(int line) {
            return run.textOf(lines.get(line).statement());
        }
    }
}
