package battleship.support;

import battleship.program.build.SourceFiles;
import battleship.program.download.Download;
import battleship.program.language.LanguageTable;
import battleship.program.submission.Candidates;
import battleship.program.submission.ProgramFinder;
import battleship.program.submission.Student;
import battleship.program.submission.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** A class's download in a test's folder, and the programs that are found in it. Nothing is built. */
public record Downloads(Tree tree, Download download, List<String> warnings) {
    private static final LanguageTable LANGUAGES = Uncheck.get(() -> LanguageTable.of(null, false));

    /** An archive of names that alternate with their contents. */
    public static Downloads zipped(Tree tree, Object... namesAndContents) throws IOException {
        return at(tree.with("download.zip", Archives.zip(namesAndContents)), "download.zip");
    }

    public static Downloads at(Tree tree, String name) throws IOException {
        List<String> warnings = new ArrayList<>();
        return new Downloads(tree, Download.at(tree.path(name), warnings::add), warnings);
    }

    public List<Student> students() {
        return download.submissions().stream().map(Submission::student).toList();
    }

    public Candidates candidatesOf(String student) throws IOException {
        Submission submission = download.submissions().stream()
                .filter(one -> one.name().equals(student))
                .findFirst()
                .orElseThrow();
        return ProgramFinder.find(
                submission, Optional.empty(), LANGUAGES, Files.createDirectories(tree.path("copies")));
    }

    /** Each student's likeliest program, as in "ann: main.py holds print(1)". */
    public List<String> programs() throws IOException {
        List<String> programs = new ArrayList<>();
        for (Student student : students()) {
            List<Candidates.Candidate> found = candidatesOf(student.name()).programs();
            programs.add(student.name() + ": " + (found.isEmpty() ? "none" : described(found.get(0))));
        }
        return programs;
    }

    private static String described(Candidates.Candidate program) throws IOException {
        SourceFiles source = program.source();
        return program.entry() + " holds "
                + Files.readString(source.folder().resolve(source.plan().entry()));
    }
}
