package battleship.cluster.link;

import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An address and a port. Akka drops what is not addressed to its very name, so names are turned into numbers. */
public record Endpoint(InetAddress address, int port) {

    /** Loopback, on any free port. */
    public static final Endpoint PRIVATE = new Endpoint(InetAddress.getLoopbackAddress(), 0);

    private static final Pattern FORM = Pattern.compile("(\\[[^]]+]|[^:\\s]+):(\\d{1,5})");

    /**
     * Reads {@code HOST:PORT}.
     *
     * @throws IllegalArgumentException with the reason, for the user
     */
    public static Endpoint parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches() || Integer.parseInt(parts.group(2)) > 0xFFFF) {
            throw new IllegalArgumentException("expected HOST:PORT, such as 10.0.0.5:7700, but was '" + text + "'");
        }
        try {
            InetAddress address = InetAddress.getByName(parts.group(1));
            if (address.isAnyLocalAddress()) {
                throw new IllegalArgumentException(
                        "expected the address that other machines reach this one by, but was '" + text + "'");
            }
            return new Endpoint(address, Integer.parseInt(parts.group(2)));
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException("there is no host named '" + parts.group(1) + "'", e);
        }
    }

    public boolean isThisMachine() throws SocketException {
        return address.isLoopbackAddress() || NetworkInterface.getByInetAddress(address) != null;
    }

    String host() {
        String number = address.getHostAddress();
        return number.contains(":") ? "[" + number + "]" : number;
    }

    @Override
    public String toString() {
        return host() + ":" + port;
    }
}
