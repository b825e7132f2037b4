package battleship.bench;

import battleship.support.Running;
import battleship.support.Tree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The benchmark's rows for workers, all on loopback. The clock starts when the last worker has joined. */
record WorkerRows(Stopwatch stopwatch, Tree tree) {

    private static final int STUDENTS = 2000;

    void speedUp() throws Exception {
        for (int i = 0; i < 160; i++) {
            tree.with("waiting/" + i + ".in", "3\n1\nattack 1 0 0\n");
        }
        twoAgainstOne("1");
        twoAgainstOne("0.25");
    }

    void ceiling(String hundredCases) throws Exception {
        for (int student = 0; student < STUDENTS; student++) {
            tree.with("crowd/" + student + ".sh", "#!/bin/sh\n");
        }
        String instant = "exec java -cp " + Benchmark.classPath() + " battleship.cluster.worker.InstantWorker %s keys";
        double[] s = Stopwatch.medians(3, () -> grade(hundredCases + " --submissions crowd --json r.json", 1, instant));
        Benchmark.print("The coordinator with a worker that answers at once: %,.0f results/s", STUDENTS * 100 / s[0]);
    }

    private void twoAgainstOne(String seconds) throws Exception {
        tree.with("waits/one.sh", "#!/bin/sh\nsleep " + seconds + "; echo Miss\n");
        String worker = "JAVA_OPTS= exec $B worker --keys keys --jobs 4 --join %s";
        double[] s = Stopwatch.medians(
                3,
                () -> grade("waiting --submissions waits", 1, worker),
                () -> grade("waiting --submissions waits", 2, worker));
        Benchmark.print(
                "160 runs that wait %s s, 4 jobs a worker: %.1f s on one, %.1f s on two: %.2f times as fast",
                seconds, s[0], s[1], s[0] / s[1]);
    }

    private double grade(String arguments, int count, String worker) throws Exception {
        stopwatch.time("[ -d keys ] || $B keys keys");
        List<Running> workers = new ArrayList<>();
        try (Running coordinator = new Running(stopwatch.shell(
                "exec $B grade " + arguments + " --listen 127.0.0.1:0 --keys keys --workers " + count))) {
            String address = coordinator.address();
            while (workers.size() < count) {
                workers.add(new Running(stopwatch.shell(worker.formatted(address))));
                coordinator.await("joined");
            }
            long start = System.nanoTime();
            if (coordinator.exitCode() != 0) {
                throw new IOException("failed: " + coordinator.said());
            }
            return (System.nanoTime() - start) / 1e9;
        } finally {
            for (Running each : workers) {
                each.exitCode();
            }
        }
    }
}
