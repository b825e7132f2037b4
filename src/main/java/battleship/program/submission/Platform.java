package battleship.program.submission;

/** Where a class was downloaded from. */
public enum Platform {
    NONE("plain folder"),
    CANVAS("Canvas"),
    MOODLE("Moodle"),
    BLACKBOARD("Blackboard"),
    BRIGHTSPACE("Brightspace"),
    GRADESCOPE("Gradescope"),
    CLASSROOM("GitHub Classroom");

    private final String label;

    Platform(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
