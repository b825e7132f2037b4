package battleship.bench;

import static battleship.bench.Benchmark.print;

import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The rows in which programs are judged. Each baseline is a shell loop, two at a time, that judges nothing. */
record ProgramRows(Stopwatch stopwatch, Tree tree) {
    private static final int STUDENTS = 30;

    void manyCases() throws Exception {
        stopwatch.time("$B generate --seed 1 --format solo --count 2000 --out many");
        tree.with("solo.cc", source());
        stopwatch.time("g++ -O2 -o solo solo.cc");
        String grade = "$B grade many --program ./solo --jobs %d --sandbox %s";
        double[] s = stopwatch.medians(
                5,
                "find many -maxdepth 1 -name '*.in' | xargs -P2 -n1000 sh -c 'for case; do ./solo < $case; done' sh",
                grade.formatted(2, "on"),
                grade.formatted(2, "off"),
                grade.formatted(1, "on"));
        print(
                "A C++ program, 2,000 cases: %.1f s, the loop %.2f s: %.1f times its time; --jobs 1: %.1f s",
                s[1], s[0], s[1] / s[0], s[3]);
        print("The same without the sandbox: %.1f s: %.1f times", s[2], s[2] / s[0]);
    }

    void wholeClass() throws Exception {
        stopwatch.time("$B generate --seed 1 --format solo --count 60 --out few");
        for (int student = 0; student < STUDENTS; student++) {
            tree.with("class/" + student + ".cc", source() + "// " + student + "\n");
        }
        String loop =
                "ls class/*.cc | xargs -P2 -n1 sh -c 'g++ -std=gnu++2b -O2 -o $$.bin $0 && for case in few/*.in; do ./$$.bin < $case; done'";
        String grade = "$B grade few --submissions class --jobs 2 --json r.json";
        double[] s = Stopwatch.medians(
                3,
                () -> stopwatch.time(loop),
                () -> stopwatch.time(grade),
                () -> stopwatch.time("rm -rf cache; " + grade + " --cache cache"),
                () -> stopwatch.time("echo // again >> class/0.cc; " + grade + " --cache cache"));
        print("30 C++ programs on 60 cases: %.1f s, the loop %.1f s: %.2f times its time", s[1], s[0], s[1] / s[0]);
        print(
                "Regrading after one change: %.1f s, the first cached run %.1f s: %.2f of its time",
                s[3], s[2], s[3] / s[2]);
    }

    /** It takes minutes, so it is timed once. */
    void java() throws Exception {
        otherClass(
                1,
                "Java",
                "Main.java",
                Files.readString(Path.of("src/bench/resources/Main.java")),
                "javac -d $$.classes $0/Main.java && for case in few/*.in; do java -cp $$.classes Main < $case; done");
    }

    void python() throws Exception {
        otherClass(
                3,
                "Python",
                "main.py",
                Files.readString(Path.of("examples/class/correct.py")),
                "for case in few/*.in; do python3 $0/main.py < $case; done");
    }

    private void otherClass(int runs, String language, String file, String source, String loop) throws Exception {
        stopwatch.time("$B generate --seed 1 --format solo --count 60 --out few");
        for (int student = 0; student < STUDENTS; student++) {
            tree.with(language + "/" + student + "/" + file, source + "\n".repeat(student));
        }
        double[] s = Stopwatch.medians(
                runs,
                () -> stopwatch.time("ls -d " + language + "/* | xargs -P2 -n1 sh -c '" + loop + "'"),
                () -> stopwatch.time("$B grade few --jobs 2 --json r.json --submissions " + language));
        print(
                "30 %s programs on 60 cases: %.1f s, the loop %.1f s: %.2f times its time",
                language, s[1], s[0], s[1] / s[0]);
    }

    /** As C++, and as C, which is so quick to build that the diagnosis has the least to hide behind. */
    void diagnosis() throws Exception {
        stopwatch.time("$B generate --seed 1 --format sonar --count 60 --out sonar");
        String source = Files.readString(Path.of("src/test/resources/students/sonar.c"));
        List<String> faults =
                List.of("CATALAN", "ONE_SPACE ERASES TEN_TOO_FAR", "FAR_SHOTS", "DEBUG_LINES ERASES", "CRASH_ON_E5");
        for (int student = 0; student < STUDENTS; student++) {
            String own = source + "// " + student + "\n";
            String defines =
                    student % 3 == 0 ? faults.get(student % faults.size()).replaceAll("(\\w+) ?", "#define $1\n") : "";
            tree.with("right.c/" + student + ".c", own).with("failing.c/" + student + ".c", defines + own);
            tree.with("right.cc/" + student + ".cc", "#include <iostream>\n" + own)
                    .with("failing.cc/" + student + ".cc", "#include <iostream>\n" + defines + own);
        }
        for (String language : List.of("cc", "c")) {
            String grade = "$B grade sonar --jobs 2 --submissions %s." + language;
            double[] s = Stopwatch.medians(
                    3,
                    () -> stopwatch.time(grade.formatted("right")),
                    () -> stopwatch.time(grade.formatted("failing") + "; [ $? = 1 ]"));
            print(
                    "30 .%s programs of which 10 fail: %.1f s, with none failing %.1f s: %.2f times its time",
                    language, s[1], s[0], s[1] / s[0]);
        }
    }

    /** Its one mistake shows only in cases that the statement leaves open, so it passes a generated suite. */
    private static String source() throws IOException {
        return Files.readString(Path.of("examples/class/counts-repeats.cc"));
    }
}
