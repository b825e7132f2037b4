package battleship.engine;

import akka.actor.typed.ActorRef;

/**
 * One job's way to the collector.
 *
 * @param ticket the job's place in the order of output, from 0
 */
record Outlet<T>(long ticket, Sink<T> sink, ActorRef<Collector.Piece<?>> collector) {

    void send(T content, boolean last) {
        collector.tell(new Collector.Piece<>(ticket, sink, content, last));
    }
}
