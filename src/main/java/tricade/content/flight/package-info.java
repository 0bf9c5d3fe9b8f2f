/** What the level files of the shooting games share: their lines, flight paths and attacks. */
package tricade.content.flight;
