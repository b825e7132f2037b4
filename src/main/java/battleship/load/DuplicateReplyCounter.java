package battleship.load;

import akka.actor.AllDeadLetters;
import akka.actor.typed.Behavior;
import akka.actor.typed.eventstream.EventStream;
import akka.actor.typed.javadsl.Behaviors;
import battleship.engine.BoardActor;

/** Listens for boards' answers that no game was waiting for, whether it was still playing or had ended. */
final class DuplicateReplyCounter {

    private DuplicateReplyCounter() {}

    static Behavior<AllDeadLetters> create(Runnable onDuplicate) {
        return Behaviors.setup(context -> {
            context.getSystem()
                    .eventStream()
                    .tell(new EventStream.Subscribe<>(AllDeadLetters.class, context.getSelf()));
            return Behaviors.receiveMessage(letter -> {
                if (letter.message() instanceof BoardActor.Answered) {
                    onDuplicate.run();
                }
                return Behaviors.same();
            });
        });
    }
}
