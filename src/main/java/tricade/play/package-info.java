/** A run of any game: starting it, driving it, logging it, saving it. No screens. */
package tricade.play;
