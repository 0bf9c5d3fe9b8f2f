/** A world of Invaders as a value: its waves, its bosses, and its file. */
@NullMarked
package tricade.invaders.waves;

import org.jspecify.annotations.NullMarked;
