package battleship.cluster;

import battleship.cases.Refusal;
import battleship.load.Aftermath;
import battleship.load.Errors;
import battleship.load.Merger;
import battleship.load.Plan;
import battleship.load.Watcher;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A load test on workers. Each plays its share on its own actors; they start together, and their readings are merged. */
public final class SharedTrial {

    private static final Duration LOOK_EVERY = Duration.ofMillis(100);

    private final Plan plan;
    private final List<Hand> hands;
    private final BlockingQueue<Coordinator.News> news;
    private final Watcher watcher;
    private final Merger warming;
    private final Merger measured;
    private final int[] live;
    private final Set<Hand> preparing;
    private final Set<Hand> playing;
    private Aftermath aftermath = new Aftermath(0, Errors.NONE, 0, 0, 0, true);
    private boolean whole = true;

    SharedTrial(Plan plan, List<Hand> hands, BlockingQueue<Coordinator.News> news, Watcher watcher) {
        this.plan = plan;
        this.hands = hands;
        this.news = news;
        this.watcher = watcher;
        this.warming = new Merger(hands.size(), watcher::warming);
        this.measured = new Merger(hands.size(), watcher::measured);
        this.live = new int[hands.size()];
        this.preparing = new HashSet<>(hands);
        this.playing = new HashSet<>(hands);
    }

    /**
     * Plays the test. A lost worker's games are not moved, as the figures would be of another test: it is incomplete.
     *
     * @throws Refusal if a worker's share does not fit its heap
     */
    public Aftermath run(BooleanSupplier calledOff) throws Refusal, InterruptedException {
        for (int i = 0; i < hands.size(); i++) {
            hands.get(i).send(new Message.Share(plan.share(i, hands.size())));
        }
        boolean told = false;
        while (!playing.isEmpty()) {
            if (!told && calledOff.getAsBoolean()) {
                told = true;
                playing.forEach(hand -> hand.send(new Message.CalledOff()));
            }
            Coordinator.News next = news.poll(LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS);
            if (next != null && playing.contains(next.from())) {
                take(next.from(), next.message());
            }
        }
        return whole
                ? aftermath
                : new Aftermath(
                        aftermath.peak(),
                        aftermath.errors(),
                        aftermath.heapOfGames(),
                        aftermath.heapAtStart(),
                        0,
                        false);
    }

    private void take(Hand hand, @Nullable Message message) throws Refusal {
        int machine = hands.indexOf(hand);
        if (message instanceof Message.Refused refused) {
            throw new Refusal("battleship load: worker " + hand.name() + " cannot play its share: " + refused.reason());
        } else if (message instanceof Message.Starting starting) {
            live[machine] = starting.live();
            watcher.starting(IntStream.of(live).sum());
        } else if (message instanceof Message.Poised) {
            poised(hand);
        } else if (message instanceof Message.Stretch stretch) {
            if (stretch.measured()) {
                warming.finish(machine);
            }
            (stretch.measured() ? measured : warming).add(machine, stretch.reading());
        } else {
            if (message instanceof Message.Finished finished) {
                aftermath = aftermath.beside(finished.aftermath());
            } else {
                whole = false;
            }
            playing.remove(hand);
            poised(hand);
            warming.finish(machine);
            measured.finish(machine);
        }
    }

    private void poised(Hand hand) {
        if (preparing.remove(hand) && preparing.isEmpty()) {
            playing.forEach(each -> each.send(new Message.Go()));
        }
    }
}
