/** What the level files of both shooters share: a heading, paths, and how bosses fight. */
@NullMarked
package tricade.content.shooter;

import org.jspecify.annotations.NullMarked;
