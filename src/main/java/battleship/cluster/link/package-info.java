/**
 * What both sides share: a node of the cluster, its keys, and the messages between two nodes.
 */
@NullMarked
package battleship.cluster.link;

import org.jspecify.annotations.NullMarked;
