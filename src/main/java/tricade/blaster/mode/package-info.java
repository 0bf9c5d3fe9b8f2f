/** What differs between the modes of Blaster: their rules, missions, twists and arms. */
@NullMarked
package tricade.blaster.mode;

import org.jspecify.annotations.NullMarked;
