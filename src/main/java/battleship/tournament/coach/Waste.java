package battleship.tournament.coach;

/** A way to waste a shot, judged by what the bot had been told and not by the fleet that was hidden from it. */
public enum Waste {
    REPEAT("repeated-shot", "to a cell that it has already tried", "This cell has been tried already."),
    IMPOSSIBLE(
            "impossible-cell",
            "to a new cell on which no ship afloat can lie, given the answers that it has had",
            "No ship afloat can lie here."),
    ELSEWHERE(
            "hit-ship-left",
            "elsewhere while a ship that it has hit is still afloat",
            "A ship that has been hit is afloat, and it cannot lie here.");

    private final String code;
    private final String where;
    private final String remark;

    Waste(String code, String where, String remark) {
        this.code = code;
        this.where = where;
        this.remark = remark;
    }

    /** Its code in reports. */
    String code() {
        return code;
    }

    /** What follows "12 shots go". */
    String where() {
        return where;
    }

    /** What a replay says of such a shot. */
    public String remark() {
        return remark;
    }
}
