/** The text format of a level. */
package tricade.bricks.level.text;
