/** Finding gamepads, and reading each as keys and a stick. */
@NullMarked
package tricade.input.pad;

import org.jspecify.annotations.NullMarked;
