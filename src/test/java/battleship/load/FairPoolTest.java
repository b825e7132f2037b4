package battleship.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FairPoolTest {

    private final FairPool pool = new FairPool(2, (thread, error) -> {});

    @AfterEach
    void shutDown() {
        pool.shutDown();
    }

    /** Each task submits itself again until all have run a hundred times, which starving one would never allow. */
    @Test
    void busyTasksStarveNoneAndSpreadFromOneThreadToAll() throws InterruptedException {
        CountDownLatch unserved = new CountDownLatch(1001);
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        class Busy implements Runnable {
            private int runs;

            @Override
            public void run() {
                threads.add(Thread.currentThread());
                if (++runs == 100) {
                    unserved.countDown();
                }
                if (unserved.getCount() > 0) {
                    pool.execute(this);
                }
            }
        }

        pool.execute(() -> Stream.generate(Busy::new).limit(1000).forEach(pool::execute));
        while (unserved.getCount() > 1) {
            Thread.onSpinWait();
        }
        assertThat(threads).hasSize(2);
        pool.execute(new Busy());
        unserved.await();
    }

    @Test
    void isIdleOnlyWhenEveryTaskHasRun() {
        for (int round = 1; round <= 200; round++) {
            AtomicInteger ran = new AtomicInteger();
            pool.execute(() -> branch(8, ran));
            while (!pool.isIdle()) {
                Thread.onSpinWait();
            }
            assertThat(ran).hasValue(511);
        }
    }

    private void branch(int depth, AtomicInteger ran) {
        for (int child = 0; depth > 0 && child < 2; child++) {
            pool.execute(() -> branch(depth - 1, ran));
        }
        ran.incrementAndGet();
    }
}
