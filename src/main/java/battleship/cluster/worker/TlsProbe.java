package battleship.cluster.worker;

import battleship.cluster.link.Endpoint;
import battleship.cluster.link.NodeSettings;
import battleship.io.error.MachineException;
import battleship.io.error.UserException;
import battleship.io.message.Messages;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.security.cert.CertificateException;
import java.time.Duration;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocket;

/** A worker's first connection to its coordinator, by plain TLS. Akka would treat wrong keys like a coordinator that has not started yet. */
final class TlsProbe {

    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final int TIME_TO_ANSWER_MILLIS = 10_000;

    private TlsProbe() {}

    /**
     * Waits until the coordinator answers with the same keys.
     *
     * @throws MachineException if it does not answer in time
     */
    static void await(Endpoint coordinator, NodeSettings settings) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + settings.waitLimit().toNanos();
        while (true) {
            try (SSLSocket socket =
                    (SSLSocket) settings.keys().context().getSocketFactory().createSocket()) {
                socket.setSoTimeout(TIME_TO_ANSWER_MILLIS);
                socket.connect(new InetSocketAddress(coordinator.address(), coordinator.port()), TIME_TO_ANSWER_MILLIS);
                socket.startHandshake();
                return;
            } catch (IOException e) {
                if (e instanceof SSLException && e.getCause() instanceof CertificateException) {
                    throw new UserException("battleship worker: the coordinator at " + coordinator
                            + " has other keys; copy its --keys folder to this machine");
                }
                if (System.nanoTime() - deadline > 0) {
                    throw new MachineException("no coordinator answered at " + coordinator + " in "
                            + Messages.time(settings.waitLimit()) + ": " + Messages.reason(e));
                }
            }
            Thread.sleep(PAUSE.toMillis());
        }
    }
}
