package battleship.engine.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akka.actor.testkit.typed.javadsl.TestProbe;
import battleship.engine.ActorTest;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.function.IORunnable;
import org.junit.jupiter.api.Test;

class JobFeederTest extends ActorTest {
    private final TestProbe<CompletableFuture<IORunnable>> started = kit.createTestProbe();

    @Test
    void fillsItsWindowAndGoesNoFurtherAheadOfTheCollector() {
        AtomicInteger unwritten = new AtomicInteger();
        AtomicInteger peak = new AtomicInteger();
        Job counted = output -> {
            peak.accumulateAndGet(unwritten.incrementAndGet(), Math::max);
            return held();
        };

        CompletableFuture<Void> done =
                run(JobFeeder.create(Collections.nCopies(300, counted).iterator(), 5, Runnable::run));
        started.receiveSeveralMessages(5).forEach(job -> job.complete(unwritten::decrementAndGet));
        for (int left = 295; left > 0; left--) {
            started.receiveMessage().complete(unwritten::decrementAndGet);
        }

        done.join();
        assertThat(peak).hasValue(5);
        assertThat(unwritten).hasValue(0);
    }

    @Test
    void aJobThatFailsEndsTheRunInItsTurn() {
        List<String> written = new CopyOnWriteArrayList<>();
        IOException full = new IOException("full");
        CompletableFuture<Void> done = run(
                JobFeeder.create(Collections.<Job>nCopies(3, output -> held()).iterator(), 3, Runnable::run));
        var jobs = started.receiveSeveralMessages(3);

        jobs.get(2).complete(() -> written.add("after"));
        jobs.get(1).completeExceptionally(full);
        jobs.get(0).complete(() -> written.add("before"));

        assertThatThrownBy(() -> Actors.await(done)).isSameAs(full);
        assertThat(written).containsExactly("before");
    }

    private CompletableFuture<IORunnable> held() {
        CompletableFuture<IORunnable> job = new CompletableFuture<>();
        started.ref().tell(job);
        return job;
    }
}
