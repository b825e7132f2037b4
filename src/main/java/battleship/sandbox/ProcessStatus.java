package battleship.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One process as Linux's {@code /proc} showed it. One that has gone has an empty status. */
record ProcessStatus(long pid, String status) {

    static final boolean AVAILABLE = new File("/proc/self/status").exists();

    private static final long KIB = 1024;
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    static Set<Long> pids() {
        Set<Long> pids = new HashSet<>();
        String[] names = new File("/proc").list();
        for (String name : names == null ? new String[0] : names) {
            if (Character.isDigit(name.charAt(0))) {
                pids.add(Long.parseLong(name));
            }
        }
        return pids;
    }

    static ProcessStatus of(long pid) {
        return new ProcessStatus(pid, read(pid, "status"));
    }

    /** A zombie whose other threads go on is still running. */
    boolean isRunning() {
        return !status.isEmpty() && (!status.contains("\nState:\tZ") || number(status, "Threads") > 1);
    }

    long parent() {
        return number(status, "PPid");
    }

    long session() {
        return number(status, "NSsid");
    }

    long resident() {
        return number(status, "VmRSS") * KIB;
    }

    long peakResident() {
        return number(status, "VmHWM") * KIB;
    }

    /** Resident memory with shared pages divided among their users. It is slow to read. */
    long proportional() {
        return number(read(pid, "smaps_rollup"), "Pss") * KIB;
    }

    boolean hasInEnvironment(String entry) {
        return read(pid, "environ").contains(entry + '\0');
    }

    private static long number(String text, String key) {
        int line = text.indexOf("\n" + key + ":");
        if (line < 0) {
            return 0;
        }
        Matcher digits = DIGITS.matcher(text);
        return digits.find(line) ? Long.parseLong(digits.group()) : 0;
    }

    private static String read(long pid, String file) {
        try (InputStream in = new FileInputStream("/proc/" + pid + "/" + file)) {
            return new String(in.readNBytes(1 << 16), ISO_8859_1);
        } catch (IOException goneOrAnothers) {
            return "";
        }
    }
}
