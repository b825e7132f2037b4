package battleship.program.runner;

import battleship.io.error.Invocation;
import battleship.io.error.MachineException;
import battleship.io.text.Bytes;
import battleship.program.process.Connection;
import battleship.program.process.Libc;
import battleship.program.process.Limits;
import battleship.program.process.ProcessRunner;
import battleship.program.process.ProcessSpec;
import battleship.program.process.RunResult;
import battleship.program.process.SandboxKind;
import battleship.program.sandbox.box.Sandbox;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Runs commands through {@link Launcher}s, and keeps each launcher for the same command's next run while it is as good as new. */
public final class LinuxRunner implements ProcessRunner {
    public static final boolean AVAILABLE =
            new File("/proc/self/stat").exists() && "64".equals(System.getProperty("sun.arch.data.model"));

    private static final Limits PROBE = new Limits(Duration.ofSeconds(10), 1L << 30, 1 << 20);
    private static final Pattern OUR_COMPLAINT = Pattern.compile("nsenter: |setpriv: |" + Launcher.NAME + ": ");

    /** SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE and SIGSEGV. */
    private static final Set<Integer> CRASHES = Set.of(4, 5, 6, 7, 8, 11);

    private final Sandbox sandbox;

    /** The one that has been idle longest comes first. */
    private final Deque<Launcher> idle = new ArrayDeque<>();

    private boolean closed;

    public LinuxRunner(Sandbox sandbox) throws MachineException {
        this.sandbox = sandbox;
        adoptOrphans();
    }

    /** This is the first use of the library for system calls. */
    public static void adoptOrphans() throws MachineException {
        try {
            Libc.require(Libc.prctl(Libc.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "prctl");
        } catch (LinkageError | IOException e) {
            throw new MachineException("programs cannot be measured, as the library for system calls does not load: "
                    + e.getMessage() + "; " + Invocation.withOption("-Djna.tmpdir=DIR")
                    + " gives it another folder to unpack into");
        }
    }

    /** A run that the machine may have spoilt gets a second try, with a new launcher. */
    @Override
    public RunResult run(ProcessSpec spec, Bytes input, Limits limits) throws IOException {
        try {
            RunResult result = runWith(launcherFor(spec, limits), input);
            if (!mayBeSpoilt(result)) {
                return result;
            }
            result.output().discard();
        } catch (IOException perhapsPassing) {
            // If it is not, the second try says so.
        }
        RunResult result = runWith(new Launcher(spec, limits, sandbox), input);
        if (blamesUs(result)) {
            probe(spec);
        }
        return result;
    }

    @Override
    public <T> T talk(ProcessSpec spec, Limits limits, Dialogue<T> dialogue) throws IOException {
        // Error messages are long, so only what they come to is kept.
        AtomicBoolean spoilt = new AtomicBoolean();
        try {
            T outcome = dialogue.hold(() -> connect(launcherFor(spec, limits), LinuxRunner::mayBeSpoilt, spoilt));
            if (!spoilt.get()) {
                return outcome;
            }
        } catch (IOException perhapsPassing) {
            // If it is not, the second try says so.
        }
        AtomicBoolean blamed = new AtomicBoolean();
        T outcome = dialogue.hold(() -> connect(new Launcher(spec, limits, sandbox), LinuxRunner::blamesUs, blamed));
        if (blamed.get()) {
            probe(spec);
        }
        return outcome;
    }

    /** Throws unless a harmless command runs in this one's surroundings. */
    public void probe(ProcessSpec spec) throws IOException {
        try (Launcher launcher = new Launcher(spec.harmless(), PROBE, sandbox)) {
            RunResult result = launcher.run(Bytes.NONE);
            if (!result.succeeded()) {
                throw new MachineException(
                        "no program starts: " + result.errorTail().strip());
            }
        }
    }

    @Override
    public SandboxKind sandbox() {
        return sandbox.kind();
    }

    @Override
    public synchronized void close() {
        closed = true;
        idle.forEach(Launcher::close);
        idle.clear();
    }

    /** Any other signal than a crash's may have come from outside. */
    private static boolean mayBeSpoilt(RunResult result) {
        int signal = RunResult.signalIn(result.exitCode());
        return blamesUs(result)
                || (signal != 0 && !CRASHES.contains(signal))
                || result.denied().equals(RunResult.INTERRUPTED);
    }

    /** A program can print what our tools would, so its word is not taken. */
    private static boolean blamesUs(RunResult result) {
        return OUR_COMPLAINT.matcher(result.errorTail()).lookingAt();
    }

    private RunResult runWith(Launcher launcher, Bytes input) throws IOException {
        Optional<RunResult> result = Optional.empty();
        try {
            result = Optional.of(launcher.run(input));
            return result.get();
        } finally {
            keepOrClose(launcher, result);
        }
    }

    /** Sets {@code noticed} if the run's result is {@code suspect}. */
    private Connection connect(Launcher launcher, Predicate<RunResult> suspect, AtomicBoolean noticed)
            throws IOException {
        try {
            return launcher.connect(result -> {
                result.filter(suspect).ifPresent(one -> noticed.set(true));
                keepOrClose(launcher, result);
            });
        } catch (IOException e) {
            launcher.close();
            throw e;
        }
    }

    private void keepOrClose(Launcher launcher, Optional<RunResult> last) {
        if (last.isEmpty() || !launcher.isReusable() || blamesUs(last.get()) || !keep(launcher)) {
            launcher.close();
        }
    }

    private synchronized boolean keep(Launcher launcher) {
        return !closed && idle.add(launcher);
    }

    /** A new launcher takes the place of an idle one, so there are never more of them than runs at once. */
    private Launcher launcherFor(ProcessSpec spec, Limits limits) throws IOException {
        Optional<Launcher> taken;
        synchronized (this) {
            taken = idle.stream()
                    .filter(launcher -> launcher.serves(spec, limits))
                    .findFirst()
                    .or(() -> idle.stream().findFirst());
            taken.ifPresent(idle::remove);
        }
        if (taken.isPresent() && taken.get().serves(spec, limits)) {
            return taken.get();
        }
        taken.ifPresent(Launcher::close);
        return new Launcher(spec, limits, sandbox);
    }
}
