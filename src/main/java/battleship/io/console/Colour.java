package battleship.io.console;

/** The colours in use, by their ANSI codes. */
public enum Colour {
    RED(31),
    GREEN(32),
    YELLOW(33),
    FAINT(2),
    BOLD(1);

    private final int code;

    Colour(int code) {
        this.code = code;
    }

    String paint(String text) {
        return "\u001B[" + code + "m" + text + "\u001B[0m";
    }
}
