/** A stage of Blaster as a value: what it sends, its bosses, and its file. */
@NullMarked
package tricade.blaster.stage;

import org.jspecify.annotations.NullMarked;
