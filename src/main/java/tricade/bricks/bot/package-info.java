/** The bot of the upright field, and its trials of a level. */
package tricade.bricks.bot;
