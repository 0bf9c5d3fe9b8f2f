/** Reads and writes the level sets of LBreakout. */
package tricade.level.lbreakout;
