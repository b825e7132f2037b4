package battleship.suite.generator;

import java.util.Locale;

/** Where a judge keeps a case and its answer. */
public enum SuiteLayout {
    PLAIN(".in", ".out"),
    KATTIS(".in", ".ans"),
    JUTGE(".inp", ".cor");

    private final String input;
    private final String answer;

    SuiteLayout(String input, String answer) {
        this.input = input;
        this.answer = answer;
    }

    public String inputExtension() {
        return input;
    }

    public String answerExtension() {
        return answer;
    }

    String inputFile(long index, String name) {
        return folder(index) + name + input;
    }

    String answerFile(long index, String name) {
        return folder(index) + name + answer;
    }

    private String folder(long index) {
        return this != KATTIS ? "" : index == 0 ? "data/sample/" : "data/secret/";
    }

    /** As it is typed, for help and completion. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
