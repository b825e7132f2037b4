package battleship.suite.materials;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.format.GameRecord;
import battleship.io.error.UserException;
import battleship.io.file.AtomicFile;
import battleship.io.message.Escaper;
import battleship.io.yaml.Yaml;
import battleship.suite.generator.SuiteLayout;
import battleship.suite.generator.SuiteWriter;
import battleship.suite.problem.kattis.ProblemFile;
import battleship.suite.testcase.HandoutMark;
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes what goes with a suite, once it has seen the cases. It replaces no file, and hides no case that the folder has. */
public final class SuiteMaterials {
    private final Assignment assignment;
    private final Path folder;
    private final Consumer<String> warnings;
    private final Samples samples;
    private final Optional<ExampleSolutions> solutions;

    public SuiteMaterials(Assignment assignment, Path folder, Consumer<String> warnings) {
        this.assignment = assignment;
        this.folder = folder;
        this.warnings = warnings;
        this.samples = new Samples(assignment.format());
        this.solutions = Optional.of(assignment)
                .filter(set -> set.layout() == SuiteLayout.KATTIS)
                .map(ExampleSolutions::new);
    }

    /** Takes note of a case of the suite. */
    public void add(GameRecord game) {
        samples.exclude(game);
        solutions.ifPresent(programs -> programs.tryOn(game));
    }

    /** Returns sentences that say what was written. A teacher's {@code own} exercise also gets its statement beside the cases. */
    public List<String> write(long seed, boolean own) throws IOException {
        List<GameRecord> shown = samples.chosen();
        if (shown.isEmpty()) {
            warnings.accept(folder
                    + ": warning: every sample is among the cases, so only those were written; give a smaller --count");
            return List.of();
        }
        if (own) {
            writeNew(
                    folder, Map.of(ProblemStatement.FILE, assignment.statement().markdown(shown.get(0))));
        }
        List<String> said = new ArrayList<>();
        PackageFiles problem = new PackageFiles(assignment, seed);
        if (solutions.isPresent() && hasRoomFor(problem)) {
            writePackage(problem, solutions.get(), shown.get(0));
            said.add("It is a package for Kattis or DOMjudge, with a solution in it; keep it from students.");
        }
        Path handout = folder.resolve(solutions.isPresent() ? "attachments" : "handout");
        if (hasRoomForHandout(handout)) {
            writeNew(handout, Handout.files(assignment, shown));
            said.add("The handout for students is in " + Escaper.of(handout.toString()) + ".");
        }
        return said;
    }

    private void writePackage(PackageFiles problem, ExampleSolutions programs, GameRecord sample) throws UserException {
        writeNew(folder, problem.files(sample));
        writeNew(folder, programs.files());
        problem.difference()
                .ifPresent(text -> warnings.accept(
                        assignment.file().shown() + ": warning: " + text + "; grade keeps to your rule"));
        if (!Files.isDirectory(folder.resolve("data/secret"))) {
            warnings.accept(
                    folder + ": warning: Kattis takes no package without a secret case; give a --count of 2 or more");
        }
    }

    private boolean hasRoomFor(PackageFiles problem) throws IOException {
        Path file = folder.resolve(ProblemFile.NAME);
        // A second statement, validator or time limit would break a package that the teacher has made.
        if (Files.exists(file) && !Yaml.textOf(file, file.toString()).contains(problem.id())) {
            warnings.accept(
                    file
                            + ": warning: it lacks the uuid that generate would give it, so the package is taken for your own and gets no statement or programs");
            return false;
        }
        // A package's cases are those in data alone.
        Optional<InputFile> outside = TestSuite.casesIn(folder).stream()
                .filter(input -> !input.relativePath().startsWith("data/"))
                .findFirst();
        outside.ifPresent(
                input -> warnings.accept(
                        input.shown()
                                + ": warning: a package would leave out this case, so the folder was not made one; move your own cases to data/secret, and generate again"));
        return outside.isEmpty();
    }

    private boolean hasRoomForHandout(Path handout) throws IOException {
        if (HandoutMark.isIn(handout)) {
            return true;
        }
        boolean taken = Files.isRegularFile(handout)
                || Files.exists(handout.resolve(HandoutMark.FILE), LinkOption.NOFOLLOW_LINKS)
                || !TestSuite.casesIn(handout).isEmpty();
        if (taken) {
            warnings.accept(
                    handout
                            + ": warning: it holds files of your own, so no handout was written; rename it, and generate again");
        }
        return !taken;
    }

    private void writeNew(Path into, Map<String, String> files) throws UserException {
        for (Map.Entry<String, String> entry : files.entrySet()) {
            Path file = into.resolve(entry.getKey());
            byte[] text = entry.getValue().getBytes(UTF_8);
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                AtomicFile.write(file, text);
            } else if (!SuiteWriter.holds(file, text)) {
                warnings.accept(file
                        + ": warning: it has another text, and is left as it is; remove it to have it written again");
            }
        }
    }
}
