package battleship.program.scheduler;

import battleship.io.text.Bytes;
import battleship.io.text.Spool;
import battleship.program.build.ProgramSource;
import battleship.program.cache.Cache;
import battleship.program.cache.CacheKey;
import battleship.program.process.Limits;
import battleship.program.process.RunResult;
import battleship.program.process.Usage;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Keeps how each program ran on each input. Outputs are judged anew, so a changed answer or rule costs no run. */
public final class RunCache {
    private final Cache cache;
    private final Limits limits;
    private final List<Path> reports;

    private final Map<ProgramSource, String> fingerprints = new ConcurrentHashMap<>();
    private final AtomicLong hits = new AtomicLong();
    private final AtomicLong misses = new AtomicLong();

    public RunCache(Cache cache, Limits limits, List<Path> reports) {
        this.reports = reports;
        this.cache = cache;
        this.limits = limits;
    }

    public Cache cache() {
        return cache;
    }

    /** What the grading itself writes, which must not make the next one differ. */
    List<Path> written() {
        return Stream.concat(Stream.of(cache.folder()), reports.stream()).toList();
    }

    public long hits() {
        return hits.get();
    }

    /** The runs that were made. */
    public long misses() {
        return misses.get();
    }

    Optional<RunOutcome.Ran> find(ProgramSource program, Exchange exchange) throws IOException {
        Optional<RunOutcome.Ran> kept = keyOf(program, exchange).flatMap(key -> cache.read(key, RunCache::read));
        kept.ifPresent(result -> hits.incrementAndGet());
        return kept;
    }

    /** Only a run that took place is kept, and so never a fault of ours. */
    void keep(Worker.Run run, RunOutcome outcome) throws IOException {
        if (outcome instanceof RunOutcome.Built built && built.fingerprint().isEmpty()) {
            cache.warn("without a sandbox, it cannot be known which files a command reads");
        } else if (outcome instanceof RunOutcome.Built built) {
            fingerprints.put(run.program(), built.fingerprint());
        } else if (outcome instanceof RunOutcome.Ran ran) {
            Exchange exchange = Objects.requireNonNull(run.exchange());
            if (!exchange.hasFailed(ran.result())) {
                keyOf(run.program(), exchange).ifPresent(key -> cache.write(key, out -> write(ran, out)));
            }
            misses.incrementAndGet();
        }
    }

    private Optional<String> keyOf(ProgramSource program, Exchange exchange) throws IOException {
        String fingerprint = fingerprints.get(program);
        if (fingerprint == null) {
            return Optional.empty();
        }
        CacheKey key = new CacheKey()
                .text(fingerprint)
                .text(limits)
                .text(exchange.getClass().getName());
        exchange.addTo(key);
        return Optional.of(key.hex());
    }

    private static void write(RunOutcome.Ran ran, DataOutputStream out) throws IOException {
        RunResult run = ran.result();
        Cache.writeText(out, ran.gap());
        out.writeUTF(run.end().name());
        out.writeInt(run.exitCode());
        Cache.writeText(out, run.errorTail());
        out.writeUTF(run.denied());
        out.writeLong(run.usage().wallTime().toNanos());
        out.writeLong(run.usage().cpuTime().toNanos());
        out.writeLong(run.usage().memory());
        out.writeLong(run.output().size());
        run.output().writeTo(out);
    }

    private static RunOutcome.Ran read(DataInputStream in) throws IOException {
        String gap = Cache.readText(in);
        RunResult.End end = RunResult.End.valueOf(in.readUTF());
        int exitCode = in.readInt();
        String errorTail = Cache.readText(in);
        String denied = in.readUTF();
        Usage usage = new Usage(Duration.ofNanos(in.readLong()), Duration.ofNanos(in.readLong()), in.readLong());
        long size = in.readLong();
        Bytes output = Spool.of(out -> IOUtils.copyLarge(in, out, 0, size));
        return new RunOutcome.Ran(new RunResult(end, exitCode, output, errorTail, usage, denied), gap);
    }
}
