/**
 * Confining a process without namespaces, privileges or any installed tool.
 *
 * <p>A {@link battleship.program.sandbox.landlock.Ruleset} has Linux's Landlock decide which files it may read and write. Landlock does not
 * cover everything, so a seccomp filter sends the system calls that could do harm in another way to a {@link
 * battleship.program.sandbox.landlock.Supervisor}, a thread of the grader. Both bind only the thread that sets them and what it starts, so
 * each {@link battleship.program.sandbox.landlock.ConfinedProcess} is started by a thread that then ends.
 */
@NullMarked
package battleship.program.sandbox.landlock;

import org.jspecify.annotations.NullMarked;
