package battleship.engine.threads;

import akka.actor.LightArrayRevolverScheduler;
import akka.event.LoggingAdapter;
import com.typesafe.config.Config;
import java.util.concurrent.ThreadFactory;

/** Akka's timer, on a thread whose errors reach {@link FatalErrors}. The configuration names this class. */
public final class AkkaTimer extends LightArrayRevolverScheduler {
    public AkkaTimer(Config config, LoggingAdapter log, ThreadFactory unused) {
        super(config, log, FatalErrors.threads("timer"));
    }
}
