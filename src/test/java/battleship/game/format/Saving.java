package battleship.game.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Locale;

/** The ways that people save a case. */
enum Saving {
    CRLF,
    CR,
    MIXED_LINE_ENDS,
    NO_FINAL_LINE_END,
    BLANK_LINES,
    CTRL_Z,
    UTF_8_MARK,
    POWERSHELL,
    UTF_16_BIG_ENDIAN,
    UPPER_CASE,
    LOWER_CASE,
    SHORT_ORIENTATIONS,
    LONG_ORIENTATIONS,
    TABS_AND_SPACES,
    NO_BREAK_SPACES,
    ANSI_NO_BREAK_SPACES,
    COMMAS,
    SEMICOLONS,
    ONE_LINE,
    FIELD_A_LINE,
    COMMENTS,
    TITLE,
    CYRILLIC_ANSI_TITLE,
    CHINESE_ANSI_TITLE;

    byte[] save(String clean) {
        return edit(clean).getBytes(charset());
    }

    private String edit(String clean) {
        return switch (this) {
            case CRLF -> clean.replace("\n", "\r\n");
            case CR -> clean.replace('\n', '\r');
            case MIXED_LINE_ENDS -> clean.replace("1\n", "1\r").replace("2\n", "2\r\n");
            case NO_FINAL_LINE_END -> clean.strip();
            case BLANK_LINES -> "\n \n" + clean.replace("\n", "\n\t \n\n");
            case CTRL_Z -> clean.strip() + "\u001A";
            case UTF_8_MARK, UTF_16_BIG_ENDIAN -> "\uFEFF" + clean;
            case POWERSHELL -> "\uFEFF" + clean.replace("\n", "\r\n");
            case UPPER_CASE -> clean.toUpperCase(Locale.ROOT);
            case LOWER_CASE -> clean.toLowerCase(Locale.ROOT);
            case SHORT_ORIENTATIONS -> clean.replace("horizontal", "h").replace("vertical", "V");
            case LONG_ORIENTATIONS ->
                clean.replaceAll(" [hH]\n", " Horizontal\n").replaceAll(" [vV]\n", " vertical\n");
            case TABS_AND_SPACES -> clean.replace(" ", " \t  ");
            case NO_BREAK_SPACES, ANSI_NO_BREAK_SPACES -> clean.replace(' ', '\u00A0');
            case COMMAS -> clean.replace(" ", ", ");
            case SEMICOLONS -> clean.replace(' ', ';');
            case ONE_LINE -> clean.replace('\n', ' ');
            case FIELD_A_LINE -> clean.replace(' ', '\n');
            case COMMENTS -> "# första 🚢\n" + clean.replace("\n", "\n  #A1 h\n");
            case CYRILLIC_ANSI_TITLE -> "Пример 1\n" + clean;
            case CHINESE_ANSI_TITLE -> "样例输入1\n" + clean;
            case TITLE -> "Sample Input 1\n" + clean;
        };
    }

    private Charset charset() {
        return switch (this) {
            case POWERSHELL -> UTF_16LE;
            case UTF_16_BIG_ENDIAN -> UTF_16BE;
            case ANSI_NO_BREAK_SPACES -> ISO_8859_1;
            case CYRILLIC_ANSI_TITLE -> Charset.forName("windows-1251");
            case CHINESE_ANSI_TITLE -> Charset.forName("GBK");
            default -> UTF_8;
        };
    }
}
