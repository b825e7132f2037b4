package battleship.answer;

import battleship.io.error.UserException;
import java.io.IOException;

/** Where the answers to one case go. A {@link UserException} from it fails that case alone. */
interface Destination {

    void write(String text) throws IOException;

    /** The case was answered to its end. */
    default void keep() throws IOException {}

    /** The case is over, kept or not. */
    default void close() {}
}
