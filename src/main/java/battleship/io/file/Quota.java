package battleship.io.file;

import battleship.io.message.Messages;

/** How many more files and bytes may be stored. */
public final class Quota {
    private final String limit;
    private long bytes;
    private int files;

    public Quota(long bytes, int files) {
        this.limit = Messages.size(bytes) + " and " + Messages.count(files, "file");
        this.bytes = bytes;
        this.files = files;
    }

    /** Counts a file of this size, and says whether there is room for it. */
    public boolean take(long size) {
        if (size < 0 || size > bytes || files == 0) {
            return false;
        }
        bytes -= size;
        files--;
        return true;
    }

    /** "256 MiB and 10,000 files". */
    @Override
    public String toString() {
        return limit;
    }
}
