package battleship.cluster.link;

import akka.actor.typed.ActorRef;

/** The other end of a link: a worker as its coordinator sees it, or the reverse. */
public interface Peer {
    /** What a link tells the actor that opened it. */
    sealed interface Event {}

    record Received(Message message) implements Event {}

    record Closed() implements Event {}

    /** Opens a link whose events go to this actor. */
    interface Opener {
        Peer open(ActorRef<Event> events);
    }

    /** Its address. */
    String name();

    /** Any thread may send. A message that cannot be sent breaks the link. */
    void send(Message message);

    /** Whether it is a member of the cluster. One that was restarted is another member. */
    boolean isMember();

    /** Whether our own failure detector hears it. What other members think of it does not count. */
    boolean isResponsive();

    /** Breaks the link at both ends. */
    void close();
}
