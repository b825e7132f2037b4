package battleship.report.gradebook;

import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one system calls a student. The same text may stand for another student in an id of another kind. */
record StudentId(Kind kind, String value) {
    /** Brightspace puts a # in front of an id, sheets drop its leading zeros or add .0, and a login may be a link. */
    private static final Pattern DECORATION = Pattern.compile(
            "^(?:[#'@]|(?:https?://)?(?:www\\.)?github\\.com/)?(?:0+(?=\\d+$))?|/$|(?<=^\\d{1,20})\\.0$");

    /** With the headers that tell a column of it. Canvas's and Moodle's own ids are told by their place instead. */
    enum Kind {
        CANVAS("Canvas id", ""),
        MOODLE("Moodle participant", ""),
        GITHUB("GitHub login", "git ?hub(?: ?(?:user ?name|user|login|handle|account|name|id|profile|url))?"),
        EMAIL("email address", "(?:student )?e-? ?mail(?: address)?"),
        USERNAME("username", "(?:sis )?(?:user ?name|login(?: ?id)?)|user ?id|net ?id"),
        NUMBER("student number", "(?:(?:sis user|sis|student|org ?defined) ?)?(?:id|number|id ?number)|sid"),
        /** Only the name of a file in a plain folder can be one of these. */
        OTHER("id", "(?:roster )?identifier|integration id");

        private final String label;
        private final String header;

        Kind(String label, String header) {
            this.label = label;
            this.header = header;
        }

        /** The kind of id that a column with this header holds in any sheet. */
        static Optional<Kind> under(String header) {
            String words = header.replace('_', ' ').toLowerCase(Locale.ROOT);
            return Stream.of(values())
                    .filter(kind -> !words.isEmpty() && words.matches(kind.header))
                    .findFirst();
        }

        /** Whether it means nothing outside one platform. */
        boolean isOfPlatform() {
            return this == CANVAS || this == MOODLE || this == GITHUB;
        }

        String label() {
            return label;
        }
    }

    /** An email address is one in whichever column it stands. */
    static StudentId of(Kind kind, String text) {
        String value = DECORATION.matcher(text.toLowerCase(Locale.ROOT)).replaceAll("");
        return new StudentId(value.contains("@") ? Kind.EMAIL : kind, value);
    }

    /** The ids that the download gives a student, the likeliest first. A file's name may be of any kind. */
    static List<StudentId> allOf(Student student) {
        Stream<Kind> kinds =
                switch (student.platform()) {
                    case CANVAS -> Stream.of(Kind.CANVAS);
                    case MOODLE -> Stream.of(Kind.MOODLE);
                    case CLASSROOM -> Stream.of(Kind.GITHUB);
                    case BLACKBOARD -> Stream.of(Kind.USERNAME);
                    case GRADESCOPE -> Stream.of(Kind.NUMBER);
                    case BRIGHTSPACE -> Stream.empty();
                    case NONE -> Stream.of(Kind.values());
                };
        List<String> texts = student.platform() == Platform.NONE
                ? List.of(student.fullName())
                : Stream.of(student.id(), student.otherId(), student.email())
                        .filter(Objects::nonNull)
                        .toList();
        return kinds.flatMap(kind -> texts.stream().map(text -> of(kind, text)))
                .distinct()
                .toList();
    }
}
