package battleship.program.sandbox;

import battleship.io.error.UserException;
import battleship.program.process.Executables;
import battleship.program.process.Libc;
import battleship.program.process.ProcessRunner;
import battleship.program.process.ProcessSpec;
import battleship.program.process.ProcessStatus;
import battleship.program.process.SandboxKind;
import battleship.program.runner.LinuxRunner;
import battleship.program.sandbox.box.NoSandbox;
import battleship.program.sandbox.box.OtherUser;
import battleship.program.sandbox.box.Sandbox;
import battleship.program.sandbox.box.VisibleFiles;
import battleship.program.sandbox.bubblewrap.Bubblewrap;
import battleship.program.sandbox.landlock.Landlock;
import battleship.program.sandbox.landlock.Ruleset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.nio.file.attribute.UserPrincipalNotFoundException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Finds a sandbox that works on this machine, or says why there is none and what would help. */
final class SandboxSetUp {
    private SandboxSetUp() {}

    /** A runner with the first of these sandboxes that is seen to work. It hides the {@code secrets}. */
    static ProcessRunner runnerHiding(List<Path> secrets, List<SandboxKind> kinds, Path folder) throws IOException {
        if (!LinuxRunner.AVAILABLE) {
            throw new IOException("A sandbox needs 64-bit Linux, which a container or a virtual machine can give you.");
        }
        LinuxRunner.adoptOrphans();
        VisibleFiles.Hidden hidden = new VisibleFiles.Hidden(outermost(secrets), RootsFiles.inSystemFolders());
        List<String> complaints = new ArrayList<>();
        for (SandboxKind kind : kinds) {
            try {
                return kind == SandboxKind.BUBBLEWRAP ? bubblewrap(hidden) : landlock(hidden, folder);
            } catch (IOException e) {
                complaints.add(e.getMessage() + ".");
            }
        }
        throw new IOException(String.join(" ", complaints));
    }

    static ProcessRunner runnerAs(String name, Path folder) throws IOException {
        try {
            if (!LinuxRunner.AVAILABLE) {
                throw new IOException("it needs 64-bit Linux");
            }
            LinuxRunner.adoptOrphans();
            if (Libc.geteuid() != 0) {
                throw new IOException("only root can run programs as another user");
            }
            UserPrincipal user =
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(name);
            return tried(new NoSandbox(
                    folder, Optional.of(new OtherUser(user, Executables.required("setpriv", "util-linux")))));
        } catch (IOException e) {
            throw new UserException("battleship: --run-as " + name + ": "
                    + (e instanceof UserPrincipalNotFoundException ? "there is no such user" : e.getMessage()));
        }
    }

    private static ProcessRunner bubblewrap(VisibleFiles.Hidden hidden) throws IOException {
        Path bwrap = Executables.required("bwrap", "bubblewrap");
        Path nsenter = Executables.required("nsenter", "util-linux");
        try {
            return tried(new Bubblewrap(bwrap, nsenter, Bubblewrap.FOLDER_SIZE, hidden));
        } catch (IOException e) {
            String complaint = String.valueOf(e.getMessage());
            if (complaint.contains("--size")) {
                return tried(new Bubblewrap(bwrap, nsenter, List.of(), hidden));
            }
            throw new IOException(
                    "Bubblewrap does not start: " + complaint + remedy(complaint, ProcessStatus::read), e);
        }
    }

    private static ProcessRunner landlock(VisibleFiles.Hidden hidden, Path folder) throws IOException {
        try {
            return tried(new Landlock(Ruleset.version(), folder, hidden));
        } catch (IOException | LinkageError e) {
            throw new IOException("Landlock does not start: " + e.getMessage(), e);
        }
    }

    /** What blocks bubblewrap, going by its complaint and by what {@code files} says that a file holds. */
    static String remedy(String complaint, UnaryOperator<String> files) {
        if (!complaint.matches("(?is).*(namespace|not permitted|permission denied).*")) {
            return "";
        }
        if (files.apply("/proc/self/status").matches("(?s).*\\nSeccomp:\\s+2.*")
                || files.apply("/proc/self/mountinfo").contains(" /proc/sys ro")) {
            return ". This seems to be a container, such as Docker's, which blocks it unless it is started with"
                    + " --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined";
        }
        if (files.apply("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
                        .startsWith("1")
                || complaint.contains("RTM_NEWADDR")) {
            return ". AppArmor keeps ordinary users from making user namespaces, as it does from Ubuntu 24.04 on. Give bwrap a"
                    + " profile, or until the next boot run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0";
        }
        return ". It needs user namespaces, which Docker blocks by default and which the sysctl user.max_user_namespaces can turn off";
    }

    private static ProcessRunner tried(Sandbox sandbox) throws IOException {
        LinuxRunner runner = new LinuxRunner(sandbox);
        runner.probe(new ProcessSpec(List.of(), List.of()));
        return runner;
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
