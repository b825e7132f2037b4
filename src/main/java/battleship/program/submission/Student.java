package battleship.program.submission;

import battleship.io.message.Escaper;
import battleship.io.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Who handed a submission in.
 *
 * @param name the name of their row, which no other student of the class has
 * @param fullName the name as the download gives it
 * @param key what identifies them whoever else is graded, fit to name a file
 * @param otherId what the id may be instead, where a name in the download can be read in two ways
 * @param late null if the download does not say
 */
public record Student(
        String name,
        String fullName,
        String key,
        Platform platform,
        @Nullable String id,
        @Nullable String otherId,
        @Nullable String email,
        @Nullable Boolean late) {

    /** A student who is known only by the name of a file or folder. */
    public static Student ofFile(String stem, String fileName) {
        String name = Text.composed(stem);
        return new Student(name, name, Text.composed(fileName), Platform.NONE, null, null, null, null);
    }

    public static Student on(Platform platform, String fullName, @Nullable String id) {
        String name = Text.composed(fullName.strip());
        String key = id == null || id.equals(name) ? name : Escaper.shortened(name, 50) + "_" + id;
        String fileName = Escaper.shortened(key, 70).replaceAll("^\\.|[/\\\\:*?\"<>|\\p{Cc}]", "_");
        return new Student(name, name, fileName, platform, id, null, null, null);
    }

    public Student withOtherId(@Nullable String other) {
        return new Student(name, fullName, key, platform, id, other, email, late);
    }

    public Student withLate(boolean isLate) {
        return new Student(name, fullName, key, platform, id, otherId, email, isLate);
    }

    public Student withEmail(@Nullable String address) {
        return new Student(name, fullName, key, platform, id, otherId, address, late);
    }

    public Student renamed(String rowName, String otherKey) {
        return new Student(rowName, fullName, otherKey, platform, id, otherId, email, late);
    }
}
