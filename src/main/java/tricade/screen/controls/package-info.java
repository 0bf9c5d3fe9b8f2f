/** Which keys and devices each player has, and how they are shown. */
@NullMarked
package tricade.screen.controls;

import org.jspecify.annotations.NullMarked;
