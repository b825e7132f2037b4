package battleship.report.console;

import battleship.io.console.Colour;
import battleship.io.console.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Columns on the screen, with a row for each item. Its cells must be safe to show. */
final class Table<T> {
    private record Column<T>(
            String heading, String format, Function<T, String> cell, Function<T, @Nullable Colour> colour) {}

    private final List<T> items;
    private final List<Column<T>> columns = new ArrayList<>();

    Table(List<T> items) {
        this.items = items;
    }

    void numbers(String heading, Function<T, String> cell) {
        add(heading, "", cell, item -> null);
    }

    void text(String heading, Function<T, String> cell) {
        add(heading, "-", cell, item -> null);
    }

    void text(String heading, Function<T, String> cell, Function<T, @Nullable Colour> colour) {
        add(heading, "-", cell, colour);
    }

    /** A blank line follows it. */
    void print(Console console, Predicate<T> isFaint) {
        console.printLine(Colour.BOLD, line(column -> column.format().formatted(column.heading())));
        for (T item : items) {
            String line = line(column -> {
                String text = column.cell().apply(item);
                Colour colour = column.colour().apply(item);
                String padded = column.format().formatted(text);
                return colour == null ? padded : padded.replace(text, console.paint(colour, text));
            });
            console.printLine(isFaint.test(item) ? console.paint(Colour.FAINT, line) : line);
        }
        console.printLine("");
    }

    private void add(String heading, String alignment, Function<T, String> cell, Function<T, @Nullable Colour> colour) {
        int width = items.stream().map(cell).mapToInt(String::length).reduce(heading.length(), Math::max);
        columns.add(new Column<>(heading, "%" + alignment + width + "s", cell, colour));
    }

    private String line(Function<Column<T>, String> cell) {
        return columns.stream().map(cell).collect(Collectors.joining("  ")).stripTrailing();
    }
}
