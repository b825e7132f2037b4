package battleship.grade.verdict;

/** How a case came out, from best to worst. The names are the codes in reports, so they never change. */
public enum Verdict {
    AC("passed"),
    SKIPPED("skipped"),
    PE("with a presentation error"),
    IC("with an invalid character"),
    WA("wrong"),
    OLE("over the output limit"),
    MLE("over the memory limit"),
    TLE("over the time limit"),
    RE("with a run-time error"),
    CE("with a compile error"),
    NO_EXPECTED("without an expected file"),
    BAD_INPUT("with bad input"),
    REVIEW("left for review"),
    JE("lost to a fault of the judge"),
    UNJUDGED("not judged, for lack of a worker");

    private final String phrase;

    Verdict(String phrase) {
        this.phrase = phrase;
    }

    /** What follows a count of such cases: "3 wrong". */
    public String phrase() {
        return phrase;
    }

    /** Whether it says anything about the program. A fault in the tests or the judge does not count in a score. */
    public boolean isScored() {
        return compareTo(CE) <= 0;
    }

    /** Whether it leaves the program without a score. A faulty case does not, since it is left out for everyone alike. */
    public boolean withholdsScore() {
        return compareTo(REVIEW) >= 0;
    }
}
