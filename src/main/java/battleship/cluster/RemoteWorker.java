package battleship.cluster;

import battleship.io.Messages;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/** A worker, as its coordinator sees it. Safe for several threads. */
final class RemoteWorker {

    /** The worker is gone, and what it held must go to another. */
    static final class Lost extends Exception {

        Lost() {
            super(null, null, false, false);
        }
    }

    private static final Duration LOOK_EVERY = Duration.ofMillis(100);

    private final String name;
    private final int jobs;
    private final Consumer<Message> out;
    private final AtomicLong requests = new AtomicLong();
    private final Map<Long, CompletableFuture<Message.Answer>> awaited = new ConcurrentHashMap<>();

    private final CompletableFuture<String> lost = new CompletableFuture<>();

    RemoteWorker(String name, int jobs, Consumer<Message> out) {
        this.name = name;
        this.jobs = jobs;
        this.out = out;
    }

    String name() {
        return name;
    }

    int jobs() {
        return jobs;
    }

    void send(Message message) {
        out.accept(message);
    }

    /** Sends the request made for a new id, and waits. Taking longer than any request can shows that the worker hangs. */
    Message.Answer ask(LongFunction<Message> request, BooleanSupplier stillWanted, Duration longest)
            throws Lost, InterruptedException {
        long id = requests.incrementAndGet();
        CompletableFuture<Message.Answer> answer = new CompletableFuture<>();
        awaited.put(id, answer);
        send(request.apply(id));
        boolean withdrawn = false;
        for (long looks = longest.dividedBy(LOOK_EVERY); !lost.isDone(); looks--) {
            try {
                return answer.get(LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS);
            } catch (TimeoutException | ExecutionException notYet) {
                if (looks < 0) {
                    lose("it gave no answer in " + Messages.time(longest));
                } else if (!withdrawn && !stillWanted.getAsBoolean()) {
                    withdrawn = true;
                    send(new Message.Withdrawn(id));
                }
            }
        }
        throw new Lost();
    }

    /** An answer that nobody waits for is dropped, so none counts twice. */
    void hear(Message.Answer answer) {
        CompletableFuture<Message.Answer> waiting = awaited.remove(answer.id());
        if (waiting != null) {
            waiting.complete(answer);
        }
    }

    void lose(String reason) {
        lost.complete(reason);
    }

    void whenLost(Consumer<String> withReason) {
        var unused = lost.thenAccept(withReason);
    }
}
