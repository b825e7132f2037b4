package battleship.io.console;

import picocli.CommandLine.Help.Ansi.Style;

/** The colours in use. */
public enum Colour {
    RED(Style.fg_red),
    GREEN(Style.fg_green),
    YELLOW(Style.fg_yellow),
    FAINT(Style.faint),
    BOLD(Style.bold);

    private final Style style;

    Colour(Style style) {
        this.style = style;
    }

    String paint(String text) {
        return style.on() + text + Style.reset.on();
    }
}
