/** The immutable model of a Bricks level, and the checks of its design. */
package tricade.bricks.level;
