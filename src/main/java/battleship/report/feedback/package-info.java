/** Where each student's feedback goes: into a folder of pages, or into the archive that their course platform takes back. */
@NullMarked
package battleship.report.feedback;

import org.jspecify.annotations.NullMarked;
