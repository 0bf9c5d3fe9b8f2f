/** Reads and writes the level sets of LBreakout. */
package tricade.bricks.level.lbreakout;
