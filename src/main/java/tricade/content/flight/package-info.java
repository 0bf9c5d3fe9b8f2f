/** Flight paths, and the lines of words and settings in which they and their users are written. */
@NullMarked
package tricade.content.flight;

import org.jspecify.annotations.NullMarked;
