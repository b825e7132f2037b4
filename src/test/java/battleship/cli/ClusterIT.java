package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.cluster.link.Endpoint;
import battleship.cluster.link.Keys;
import battleship.program.process.Executables;
import battleship.support.Bots;
import battleship.support.Running;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A coordinator and its workers, on loopback. Those that are signalled or need settings of their own are processes. */
class ClusterIT extends EndToEnd {

    private final List<Running> started = new ArrayList<>();

    private static Path keys;

    @BeforeAll
    static void makeKeys(@TempDir Path folder) throws IOException {
        keys = Keys.make(folder);
    }

    @BeforeEach
    void copyKeys() throws IOException {
        Files.copy(
                keys,
                Files.createDirectory(tree.path("keys")).resolve("cluster.p12"),
                StandardCopyOption.COPY_ATTRIBUTES);
    }

    @AfterEach
    void endProcesses() {
        started.forEach(Running::close);
    }

    @Test
    void workersGiveALocalRunsReportsWhateverTheSizeAndWhoeverHasTheCompiler() throws Exception {
        needs("gcc", "bwrap");
        String large = "3\n70000\n" + "attack 1 0 0\n".repeat(70_000);
        tree.with("t/large.in", large).with("t/small.in", ONE_MISS).with("t/bad.in", "nonsense");
        student("right", "PATH=/usr/bin:/bin; read n; read q; yes Miss | head -n $q\n#" + "padding".repeat(50_000));
        student("wrong", "echo Hit");
        student("crashes", "echo oops >&2; exit 3");
        student(
                "spies",
                "/bin/cat " + tree.root().resolve("keys/cluster.p12") + " >/dev/null 2>&1 && echo Stolen || echo Miss");
        tree.with("class/native/main.c", "#include \"a/b.h\"\nint main() { puts(\"Miss\"); }")
                .with("class/native/a/b.h", "#include <stdio.h>")
                .with("class/typo.c", "int main( {")
                .with("class/added.say", MISS)
                .with("l.yaml", "{version: 1, languages: {text: {extensions: .say, run: '/bin/cat {entry}'}}}");
        Finished local =
                grade("--submissions", "class", "--languages", "l.yaml", "--csv", "local.csv", "--time-limit", "20s");
        String localResults = withoutTimes();

        Background coordinator = coordinator(
                "grade t --submissions class --csv r.csv --json r.json --time-limit 20s --languages l.yaml");
        String address = coordinator.address();
        Running lacking = start(withoutCompilers(workerCommand(address)));
        coordinator.await("hands back");
        Background able = worker(address);

        assertThat(coordinator.exitCode()).isEqualTo(local.code());
        assertThat(withoutTimes()).isEqualTo(localResults);
        assertThat(verdicts())
                .containsEntry("right", "BAD_INPUT AC AC")
                .containsEntry("added", "BAD_INPUT WA AC")
                .containsEntry("spies", "BAD_INPUT WA AC")
                .containsEntry("native", "BAD_INPUT WA AC");
        assertThat(tree.read("r.csv")).isEqualTo(tree.read("local.csv"));
        assertThat(withoutTime(relative(coordinator.out()))).isEqualTo(withoutTime(local.out()));
        assertThat(List.of(lacking.exitCode(), able.exitCode())).containsOnly(0);
    }

    @Test
    void whatAKilledAndAStoppedWorkerHeldGoesToALateJoiner() throws Exception {
        Background coordinator = coordinator(gatedGrading(12) + " --workers 2 --lost-after 3s");
        String address = coordinator.address();
        Running killed = workerProcess(address);
        Running stopped = workerProcess(address);
        awaitRunOn(killed);
        awaitRunOn(stopped);

        killed.signal("KILL");
        stopped.signal("STOP");
        coordinator.await("No worker is left");
        tree.with("gate", "");
        Background late = worker(address);
        coordinator.await("joined");
        stopped.signal("CONT");

        assertThat(coordinator.exitCode()).isZero();
        assertThat(json("r.json").findValuesAsText("case"))
                .containsExactlyElementsOf(
                        IntStream.range(0, 12).mapToObj(Integer::toString).toList());
        assertThat(late.said()).contains("This worker did 12 runs");
        assertThat(List.of(late.exitCode(), stopped.exitCode())).containsExactly(0, 3);
    }

    @Test
    void aTournamentIsTheSameWithAWorkerKilledAndAfterCtrlC() throws Exception {
        tree.with(
                "class/ann.sh",
                Bots.sweeper("if [ $game$word = 2over ]; then cd " + tree.root()
                        + "; touch on-$PPID; until [ -e gate ] || [ ! -d class ]; do sleep 0.05; done; fi"));
        String tournament =
                "tournament --submissions class --sandbox off --time-limit 5m --games 103 --head-to-head --json r.json";
        Running interrupted = start(command((tournament + " --cache cache").split(" ")));
        awaitRunOn(interrupted);
        interrupted.signal("TERM");
        assertThat(interrupted.said())
                .contains("Interrupted after", "left as it was: r.json", "The same command goes on");
        tree.with("gate", "");
        assertThat(launch((tournament + " --cache cache").split(" ")).err()).contains("Going on with the seed");
        JsonNode resumed = json("r.json");

        Files.delete(tree.path("gate"));
        Background coordinator = coordinator(tournament + " --lost-after 3s --seed " + resumed.get("seed"));
        String address = coordinator.address();
        Running killed = workerProcess(address);
        awaitRunOn(killed);
        killed.signal("KILL");
        tree.with("gate", "");
        Background late = worker(address);

        assertThat(List.of(coordinator.exitCode(), late.exitCode())).containsOnly(0);
        assertThat(json("r.json")).isEqualTo(resumed);
    }

    @Test
    void aWorkerThatIsRestartedAtOnceOnItsOldPortRejoins() throws Exception {
        Background coordinator = coordinator(gatedGrading(3) + " --lost-after 2m");
        String address = coordinator.address();
        String own = "127.0.0.1:" + freePort();
        Running killed = workerProcess(address, "--listen", own);
        awaitRunOn(killed);
        killed.signal("KILL");
        killed.exitCode();
        tree.with("gate", "");
        Background restarted = worker(address, "--listen", own);

        assertThat(restarted.said()).contains("This worker did 3 runs");
        assertThat(coordinator.exitCode()).isZero();
    }

    @Test
    void aSubmissionNeedNotFitAWorkersHeap() throws Exception {
        tree.with("t/0.in", ONE_MISS)
                .with("class/big/run", "#!/bin/sh\n[ $(wc -c < ${0%/*}/data) = 34000000 ] && echo Miss\n")
                .with("class/big/data", "x".repeat(34_000_000));
        // Encryption is slow without the optimising compiler, which the tests otherwise leave out.
        ProcessBuilder optimised =
                command("grade t --submissions class --time-limit 20s --listen 127.0.0.1:0 --keys keys".split(" "));
        optimised.environment().remove("JAVA_OPTS");
        Running coordinator = start(optimised);

        assertThat(workerWithHeap("32m", coordinator.address()).said()).contains("This worker did 1 run");
        assertThat(coordinator.exitCode()).isZero();
    }

    @Test
    void aWorkerWhoseHeapIsFullSaysSoAndEnds() throws Exception {
        tree.with("t/0.in", "3\n1500000\n" + "attack 1 0 0\n".repeat(1_500_000));
        Background coordinator = coordinator("grade t --program cat");
        Running worker = workerWithHeap("48m", coordinator.address());

        assertThat(worker.said()).contains("out of memory");
        assertThat(worker.exitCode()).isEqualTo(3);
        coordinator.await("No worker is left");
    }

    @Test
    void withNoWorkerLeftWhatThereIsIsWrittenAndMarked() throws Exception {
        tree.with("t/0.in", ONE_MISS).with("t/1.in", "4\n1\nattack 1 0 0\n");
        tree.with(
                "p.sh",
                "read n; [ $n = 3 ] && echo Miss && exit; touch " + tree.root() + "/on-$PPID; exec sleep " + longTime);
        String address = "127.0.0.1:" + freePort();
        Running worker = workerProcess(address);
        worker.await("Waiting");
        Background coordinator = new Background(withPaths(
                "grade",
                "t",
                "--program",
                "sh p.sh",
                "--sandbox",
                "off",
                "--time-limit",
                "5m",
                "--json",
                "r.json",
                "--csv",
                "r.csv",
                "--listen",
                address,
                "--keys",
                "keys",
                "--wait",
                "25s"));
        awaitRunOn(worker);
        worker.signal("TERM");

        assertThat(coordinator.exitCode()).isEqualTo(3);
        assertThat(coordinator.said()).contains("No worker is left. Waiting up to 25 s");
        assertThat(coordinator.out()).contains("INCOMPLETE");
        assertThat(json("r.json").at("/summary/complete").asBoolean(true)).isFalse();
        assertThat(verdicts().get("p")).endsWith("UNJUDGED");
        assertThat(tree.read("r.csv")).contains("p,,");
        assertThat(sleepers()).isEmpty();
        assertThat(worker.said()).doesNotContain("lost the coordinator");
    }

    @Test
    void aWorkerThatLosesItsCoordinatorEndsItsPrograms() throws Exception {
        tree.with("t/0.in", ONE_MISS);
        student("sleeps", "touch " + tree.root() + "/on-$PPID; sleep " + longTime);
        Running coordinator = start(
                command("grade t --submissions class --sandbox off --time-limit 5m --listen 127.0.0.1:0 --keys keys"
                        .split(" ")));
        Running worker = workerProcess(coordinator.address(), "--lost-after", "2s");
        awaitRunOn(worker);
        coordinator.signal("KILL");

        assertThat(worker.exitCode()).isEqualTo(3);
        assertThat(worker.said()).contains("lost the coordinator");
        assertThat(sleepers()).isEmpty();
    }

    @Test
    void otherKeysAndNoKeysGetNoWork() throws Exception {
        battleship("keys", "other");
        Background coordinator = coordinator(gatedGrading(1));
        String address = coordinator.address();
        Background stranger = new Background(withPaths("worker", "--join", address, "--keys", "other"));

        assertThat(stranger.exitCode()).isEqualTo(2);
        assertThat(stranger.said()).contains("has other keys");

        assertThatThrownBy(() -> connectWithoutAKey(address))
                .isInstanceOf(IOException.class)
                .isNotInstanceOf(SocketTimeoutException.class);
        tree.with("gate", "");
        assertThat(worker(address).exitCode()).isZero();
        assertThat(coordinator.said()).containsOnlyOnce("joined");
    }

    @Test
    void aLoadTestIsSharedOutAndAddedUp() throws Exception {
        Background coordinator =
                coordinator("load --format solo --games 2001 --concurrent 301 --warmup 0 --workers 2 --json l.json");
        String address = coordinator.address();
        List<Background> workers = List.of(worker(address), worker(address));

        assertThat(coordinator.exitCode()).isZero();
        JsonNode report = json("l.json");
        assertThat(report.get("games_completed").asInt()).isEqualTo(2001);
        assertThat(report.get("peak_concurrent").asInt()).isEqualTo(301);
        assertThat(report.get("shots").asInt()).isBetween(2001 * 95, 2001 * 96);
        assertThat(List.of(workers.get(0).exitCode(), workers.get(1).exitCode()))
                .containsOnly(0);
    }

    @Test
    void keysAreTheOwnersAloneAndNothingListensWithoutThem() throws Exception {
        Path file = tree.root().resolve("keys/cluster.p12");
        tree.with("t/0.in", ONE_MISS);

        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(battleship("keys", "keys").err()).contains("already");
        assertThat(battleship("load", "--listen", "127.0.0.1:0").err()).contains("--keys is needed");
        assertThat(battleship("load", "--workers", "2").err()).contains("--listen");
        assertThat(battleship("load", "--listen", "0.0.0.0:0", "--keys", "keys").err())
                .contains("reach this one by");
        assertThat(battleship("worker", "--join", "127.0.0.1:0", "--keys", "keys")
                        .err())
                .contains("not the coordinator's port");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
        assertThat(battleship("load", "--listen", "127.0.0.1:0", "--keys", "keys")
                        .err())
                .contains("chmod 600");
    }

    /** A grading whose runs each say which worker they are on, and then wait for the file {@code gate}. */
    private String gatedGrading(int cases) {
        IntStream.range(0, cases).forEach(i -> tree.with("t/" + i + ".in", ONE_MISS));
        student(
                "waits",
                "cd " + tree.root()
                        + "; touch on-$PPID; until [ -e gate ] || [ ! -d t ]; do sleep 0.05; done; echo Miss");
        return "grade t --submissions class --sandbox off --time-limit 5m --json r.json";
    }

    private void awaitRunOn(Running worker) throws Exception {
        while (!Files.exists(tree.path("on-" + worker.pid()))) {
            assertThat(worker.endsWithin(50)).as(worker::said).isFalse();
        }
    }

    private Background coordinator(String arguments) {
        return new Background(withPaths((arguments + " --listen 127.0.0.1:0 --keys keys").split(" ")));
    }

    private Background worker(String address, String... flags) {
        List<String> args = withPaths("worker", "--join", address, "--keys", "keys", "--jobs", "1");
        args.addAll(List.of(flags));
        return new Background(args);
    }

    private Running workerProcess(String address, String... flags) throws IOException {
        ProcessBuilder builder = workerCommand(address);
        builder.command().addAll(List.of(flags));
        return start(builder);
    }

    private Running workerWithHeap(String size, String address) throws IOException {
        ProcessBuilder builder = workerCommand(address);
        builder.environment().put("JAVA_OPTS", "-Xmx" + size);
        return start(builder);
    }

    private ProcessBuilder workerCommand(String address) {
        return command("worker", "--join", address, "--keys", "keys", "--jobs", "1");
    }

    private Running start(ProcessBuilder builder) throws IOException {
        Running running = new Running(builder);
        started.add(running);
        return running;
    }

    private ProcessBuilder withoutCompilers(ProcessBuilder worker) throws IOException {
        Path bin = Files.createDirectory(tree.root().resolve("bin"));
        for (String tool : List.of("bwrap", "find", "nsenter", "setsid")) {
            Files.copy(Executables.find(tool).orElseThrow(), bin.resolve(tool));
        }
        worker.environment().put("PATH", bin.toString());
        return fromJar(worker);
    }

    private static ProcessBuilder fromJar(ProcessBuilder builder) {
        builder.command().remove(0);
        builder.command()
                .addAll(
                        0,
                        List.of(System.getProperty("java.home") + "/bin/java", "-XX:TieredStopAtLevel=1", "-jar", JAR));
        return builder;
    }

    /** Trusts the coordinator, but shows it no certificate. */
    private void connectWithoutAKey(String address) throws Exception {
        TrustManagerFactory trusted = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trusted.init(
                KeyStore.getInstance(tree.root().resolve("keys/cluster.p12").toFile(), "battleship".toCharArray()));
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trusted.getTrustManagers(), null);
        Endpoint coordinator = Endpoint.parse(address);
        try (var socket = context.getSocketFactory().createSocket(coordinator.address(), coordinator.port())) {
            socket.setSoTimeout(30_000);
            if (socket.getInputStream().read() < 0) {
                throw new EOFException();
            }
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    private static String withoutTime(String summary) {
        return summary.replaceFirst("[\\d.]+ s\\)\n$", "");
    }
}
