package battleship.judge;

/** How a case came out. The names are the codes in reports, so they never change. */
public enum Verdict {
    AC("passed"),
    WA("wrong"),
    NO_EXPECTED("without an expected file"),
    BAD_INPUT("with bad input"),
    JE("lost to an internal error");

    private final String phrase;

    Verdict(String phrase) {
        this.phrase = phrase;
    }

    /** What follows a count of such cases: "3 wrong". */
    public String phrase() {
        return phrase;
    }
}
