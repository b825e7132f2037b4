package battleship.grade.diagnosis.evidence;

import battleship.io.message.Escaper;
import battleship.program.process.RunResult;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * How a run ended badly, in a first-year's words.
 *
 * @param event what goes after "the program"
 * @param meaning what goes after "That usually means that"; empty if we do not know
 * @param atLimit it was stopped, and so takes long to repeat
 * @param place the line of the program's source that it names, if any
 */
public record Crash(String event, String meaning, boolean atLimit, Optional<SourceLine> place) {
    private static final Pattern JAVA_OR_CPP = Pattern.compile(
            "Exception in thread \"[^\"]*\" (?:\\w++\\.){0,20}+(\\w+)|throwing an instance of '([\\w:]+)'|(stack smashing detected)|(Assertion) .{0,500}failed");
    private static final Pattern SCRIPT =
            Pattern.compile("(?m)^(?:\\w++\\.){0,20}+([A-Z]\\w*(?:Error|Exception|Iteration))\\b");
    private static final Pattern PYTHON_LINE =
            Pattern.compile("File \"(?![^\"]*/lib/)(?:[^\"]*/)?([^\"/<]+)\", line (\\d{1,9})(?!\\d)");
    private static final Pattern OTHER_LINE = Pattern.compile(
            "(?m)^(?!.*(?:java\\.base/|node:|/lib/|/rustc/)).{0,300}?(?<![\\w-])([\\w-]++\\.(?:java|kt|js|rs|go|cc|cpp|c)):(\\d{1,9})(?!\\d)");

    private static final String OUTSIDE = "it used a position outside a list, an array or a string";
    private static final String PAST_THE_INPUT = "it asked for more input after the input had ended";

    /** The first whose pattern is found in the error's name and message applies. */
    private static final List<Map.Entry<String, String>> MEANINGS = List.of(
            Map.entry(
                    "InputMismatch|NumberFormat|invalid literal|could not convert|invalid_argument",
                    "it took text for a number that is not one"),
            Map.entry("EOFError|NoSuchElement|StopIteration", PAST_THE_INPUT),
            Map.entry("values to unpack", "a line of input has another number of words than it expects"),
            Map.entry("not in list|substring not found", "it looked for something that is not in a list or string"),
            Map.entry("IndexError|OutOfBounds|out_of_range|index out of|stack smashing", OUTSIDE),
            Map.entry("KeyError", "it looked up a key that is not in a dictionary or set"),
            Map.entry(
                    "NullPointer|NoneType|of undefined|of null",
                    "it used a variable that holds nothing, such as a line read after the input's end"),
            Map.entry("NameError|UnboundLocal|ReferenceError", "a name is misspelt, or is used before it has a value"),
            Map.entry("RecursionError|StackOverflow|call stack size", "a function calls itself without end"),
            Map.entry("ZeroDivision|ArithmeticException", "it divided by zero"),
            Map.entry("ModuleNotFound|ImportError", "it needs a library that is not installed here"),
            Map.entry("FileNotFound", "it opens a file, where it should read its standard input"),
            Map.entry(
                    "TypeError|AttributeError|ClassCast",
                    "a value is of another type than the code expects, such as text for a number"),
            Map.entry(
                    "ConcurrentModification|changed size during",
                    "it changed a collection while it was going through it"),
            Map.entry("bad_alloc|length_error|NegativeArraySize", "it made an array of a negative or enormous size"),
            Map.entry("Assertion", "one of its own checks failed"));

    private static final Map<Integer, String> SIGNAL_MEANINGS = Map.of(
            11, "it used a position outside an array, or a pointer to nothing",
            7, "it used a position outside an array, or a pointer to nothing",
            8, "it divided by zero",
            6, "it wrote outside an array, or one of its own checks failed",
            4, "a function reached its end without returning a value");

    public Crash(String event, String meaning, boolean atLimit) {
        this(event, meaning, atLimit, Optional.empty());
    }

    /** Empty if it ended well. {@code exit} is how its exit is told: "ended with exit code 3". */
    public static Optional<Crash> of(RunResult run, String exit) {
        return Optional.ofNullable(
                switch (run.end()) {
                    case EXITED -> run.succeeded() ? null : ofExit(run, exit);
                    case OUT_OF_CPU_TIME, NEVER_ENDED -> new Crash("runs out of time", "a loop never ends", true);
                    case OUT_OF_WALL_TIME ->
                        new Crash(
                                "waits until it is stopped",
                                "it sleeps, or waits for something other than its input",
                                true);
                    case WAITED_FOR_INPUT ->
                        new Crash(
                                "waits for input while the validator waits too",
                                "it has not flushed an answer, or reads on after the dialogue is over",
                                true);
                    case OUT_OF_MEMORY ->
                        new Crash(
                                "uses too much memory",
                                "a loop or a recursion never ends, or an array is far too large",
                                true);
                    case TOO_MUCH_OUTPUT ->
                        new Crash(
                                "does not stop printing, and passes the limit on output",
                                "a loop that prints never ends, for example because it misses the end of the input",
                                true);
                    case TOO_MANY_PROCESSES -> new Crash("starts too many processes", "", true);
                });
    }

    /** The event with its place. */
    public String what() {
        return event
                + place.map(at -> " in " + Escaper.of(at.file()) + ", line " + at.line())
                        .orElse("");
    }

    /** Without the names and numbers that the program chose, in which it could spell out its input. */
    public Crash withoutItsWords() {
        boolean isKnown = MEANINGS.stream().anyMatch(known -> known.getValue().equals(meaning))
                || SIGNAL_MEANINGS.containsValue(meaning);
        return atLimit ? this : new Crash("ends with an error", isKnown ? meaning : "", false);
    }

    /** What it means, as sentences with a space before them. If it {@code isEarly}, no move has been answered yet. */
    public String explained(boolean isEarly) {
        if (isEarly && event.contains("NoSuchElementException")) {
            return " That usually means that it finds no more input to read. A second `Scanner` on `System.in` causes that, since the first one has already taken the input.";
        }
        return meaning.isEmpty() ? "" : " That usually means that " + meaning + ".";
    }

    public boolean isPastTheInput() {
        return meaning.equals(PAST_THE_INPUT);
    }

    private static Crash ofExit(RunResult run, String exit) {
        String log = run.errorTail();
        Optional<MatchResult> error =
                JAVA_OR_CPP.matcher(log).results().findFirst().or(() -> last(SCRIPT, log));
        if (error.isEmpty()) {
            int signal = RunResult.signalIn(run.exitCode());
            String meaning = signal == 0 && log.isBlank()
                    ? "it returned that number from main or gave it to exit, where 0 stands for success"
                    : SIGNAL_MEANINGS.getOrDefault(signal, "");
            return new Crash(exit.replaceFirst("^ended", "ends").replaceFirst("^was", "is"), meaning, false);
        }
        MatchResult found = error.get();
        String name = IntStream.rangeClosed(1, found.groupCount())
                .mapToObj(found::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
        String message = log.substring(found.start()).lines().findFirst().orElseThrow();
        Optional<SourceLine> place = last(PYTHON_LINE, log)
                .or(() -> OTHER_LINE.matcher(log).results().findFirst())
                .map(line -> new SourceLine(line.group(1), Integer.parseInt(line.group(2))));
        String meaning = MEANINGS.stream()
                .filter(known ->
                        Pattern.compile(known.getKey()).matcher(message).find())
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("");
        return new Crash("stops with " + Escaper.inBackticks(Escaper.shortened(name, 60)), meaning, false, place);
    }

    private static Optional<MatchResult> last(Pattern pattern, String text) {
        return pattern.matcher(text).results().reduce((earlier, later) -> later);
    }
}
