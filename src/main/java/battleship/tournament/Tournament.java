package battleship.tournament;

import battleship.engine.runtime.Engine;
import battleship.grade.run.SubmittedProgram;
import battleship.grade.selection.ProgramLoader;
import battleship.grade.selection.ProgramSelector;
import battleship.io.console.Console;
import battleship.io.console.Progress;
import battleship.program.build.ShellCommand;
import battleship.program.build.SourceFiles;
import battleship.program.language.LanguageTable;
import battleship.program.language.ProgrammingLanguage;
import battleship.program.submission.Student;
import battleship.program.submission.Submissions;
import battleship.tournament.ranking.BotResults;
import battleship.tournament.ranking.Entrant;
import battleship.tournament.yardstick.Yardstick;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Has every bot play its rounds, side by side, and adds up their games in order. */
public record Tournament(TournamentPlan plan, Engine engine, Console console) {
    /** How far the steps may get ahead of the slowest. Each holds a round or two of games. */
    private static final int STEPS_AHEAD = 512;

    /** Returns the students' results in the order of the class, and then the yardsticks'. It says how many games are {@code done}. */
    public List<BotResults> play(Submissions submissions, ProgramLoader loader, AtomicLong done) throws IOException {
        List<CompletableFuture<ProgramSelector.Selected>> programs =
                loader.load(submissions, SubmittedBot.trials(plan), submissions.sources());
        List<Participant> bots = participants(submissions, programs, loader.languages());
        try (Progress progress = new Progress(console, "Playing", gamesFor(programs.size()))) {
            progress.untilFirstStep(() -> "Compiling: "
                    + programs.stream().filter(CompletableFuture::isDone).count() + " of " + programs.size()
                    + " ready");
            engine.collect(
                    IntStream.range(0, plan.rounds())
                            .boxed()
                            .flatMap(round -> new RoundSchedule(plan, round, engine.blocking()).steps(bots).stream()),
                    step -> step.start().get().whenComplete((change, fault) -> {
                        done.addAndGet(step.games());
                        progress.step(step.games());
                    }),
                    STEPS_AHEAD,
                    Runnable::run);
        }
        return bots.stream().map(Participant::results).toList();
    }

    /** All the games of a class of this size, with the yardsticks' and with the placing of each fleet as one. */
    public long gamesFor(int students) {
        long bots = (long) students + Yardstick.values().length;
        return plan.games() * (bots + (plan.headToHead() ? students * bots : 0));
    }

    private List<Participant> participants(
            Submissions submissions,
            List<CompletableFuture<ProgramSelector.Selected>> programs,
            LanguageTable languages) {
        List<String> names = namesOf(submissions.students());
        List<Participant> bots = new ArrayList<>();
        for (CompletableFuture<ProgramSelector.Selected> program : programs) {
            String name = names.get(bots.size());
            bots.add(new Participant(
                    name,
                    program.thenApply(selected -> new SubmittedBot(selected.program(), plan)),
                    program.thenApply(selected -> resultsOf(
                            new Entrant(name, selected.submission(), flushOf(selected.program(), languages)))),
                    false));
        }
        for (Yardstick yardstick : Yardstick.values()) {
            bots.add(new Participant(
                    yardstick.label(),
                    CompletableFuture.completedFuture(new BuiltInBot(yardstick, plan, engine)),
                    CompletableFuture.completedFuture(resultsOf(Entrant.of(yardstick))),
                    true));
        }
        return bots;
    }

    private BotResults resultsOf(Entrant entrant) {
        return new BotResults(entrant, plan.rules(), plan.games());
    }

    /** A student's {@code density.py} must not pass for the yardstick. */
    private static List<String> namesOf(List<Student> students) {
        Set<String> yardsticks =
                Stream.of(Yardstick.values()).map(Yardstick::label).collect(Collectors.toSet());
        Set<String> taken = students.stream().map(Student::name).collect(Collectors.toSet());
        return students.stream()
                .map(Student::name)
                .map(own -> Stream.iterate(own, name -> name + " (submitted)")
                        .filter(name -> name.equals(own) ? !yardsticks.contains(name) : !taken.contains(name))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    /** A command's language is that of the first source file that it names. */
    private static String flushOf(SubmittedProgram program, LanguageTable languages) {
        if (!(program.build() instanceof SubmittedProgram.Built built)) {
            return "";
        }
        Stream<ProgrammingLanguage> language = built.source() instanceof SourceFiles files
                ? Stream.of(files.plan().language())
                : ((ShellCommand) built.source()).files().stream().flatMap(file -> languages.ofSource(file).stream());
        return language.map(ProgrammingLanguage::flush).findFirst().orElse("");
    }
}
