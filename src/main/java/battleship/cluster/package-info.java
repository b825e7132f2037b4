/**
 * The same work on other machines. Builds, runs and shares of a load test go out to workers, and their outcomes come back.
 *
 * <p>A coordinator and its workers form an Akka cluster over mutual TLS, and each worker has one {@code Link} to the coordinator. The
 * coordinator alone decides that a worker is lost, by its own failure detector, so there is no split brain to resolve and workers need
 * not reach each other.
 */
@NullMarked
package battleship.cluster;

import org.jspecify.annotations.NullMarked;
