package battleship.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Finds a sandbox that works on this machine, or says why there is none and what would help. */
final class SandboxSetUp {
    private SandboxSetUp() {}

    /** A runner whose sandbox was seen to work, and hides the {@code secrets}. */
    static ProcessRunner runnerHiding(List<Path> secrets) throws IOException {
        if (!LinuxRunner.AVAILABLE) {
            throw new IOException("the sandbox needs 64-bit Linux");
        }
        Path bwrap = tool("bwrap", "bubblewrap");
        Path nsenter = tool("nsenter", "util-linux");
        Set<Path> outermost = outermost(secrets);
        try {
            return tried(new Bubblewrap(bwrap, nsenter, Bubblewrap.FOLDER_SIZE, outermost));
        } catch (IOException e) {
            String complaint = String.valueOf(e.getMessage());
            if (complaint.contains("--size")) {
                return tried(new Bubblewrap(bwrap, nsenter, List.of(), outermost));
            }
            throw new IOException(
                    "the sandbox does not start: " + complaint + remedy(complaint, ProcessStatus::read), e);
        }
    }

    /** What blocks the sandbox, going by its complaint and by what {@code files} says that a file holds. */
    static String remedy(String complaint, UnaryOperator<String> files) {
        if (!complaint.matches("(?is).*(namespace|not permitted|permission denied).*")) {
            return "";
        }
        if (files.apply("/proc/self/status").matches("(?s).*\\nSeccomp:\\s+2.*")
                || files.apply("/proc/self/mountinfo").contains(" /proc/sys ro")) {
            return ". This seems to be a container, such as Docker's, which blocks the sandbox unless it is started with"
                    + " --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined."
                    + " In a container for one student, as on Gradescope, --sandbox off will do";
        }
        if (files.apply("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
                        .startsWith("1")
                || complaint.contains("RTM_NEWADDR")) {
            return ". AppArmor keeps ordinary users from making user namespaces, as it does from Ubuntu 24.04 on. Give bwrap a"
                    + " profile, or until the next boot run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0";
        }
        return ". It needs user namespaces, which Docker blocks by default and which the sysctl user.max_user_namespaces can turn off";
    }

    private static ProcessRunner tried(Bubblewrap sandbox) throws IOException {
        LinuxRunner runner = new LinuxRunner(sandbox);
        runner.probe(new ProcessSpec(List.of(), List.of()));
        return runner;
    }

    private static Path tool(String name, String inPackage) throws IOException {
        return Executables.find(name)
                .orElseThrow(() -> new IOException(name + " is not installed (the package is " + inPackage + ")"));
    }

    private static Set<Path> outermost(List<Path> secrets) throws IOException {
        Set<Path> real = new HashSet<>();
        for (Path secret : secrets) {
            if (Files.exists(secret)) {
                real.add(secret.toRealPath());
            }
        }
        return real.stream()
                .filter(secret -> !real.contains(secret.getParent()))
                .collect(Collectors.toSet());
    }
}
