package battleship.io.message;

/** Puts a user's text into Markdown so that it stays text. */
public final class Markdown {
    private Markdown() {}

    public static String code(String text) {
        String fence = fenceFor(text, "`");
        return fence.length() == 1 ? fence + text + fence : fence + " " + text + " " + fence;
    }

    /** For text that ends with a line end. */
    public static String block(String text) {
        String fence = fenceFor(text, "```");
        return fence + "\n" + text + fence + "\n";
    }

    private static String fenceFor(String text, String shortest) {
        String fence = shortest;
        while (text.contains(fence)) {
            fence += "`";
        }
        return fence;
    }
}
