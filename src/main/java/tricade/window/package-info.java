/** The game window: its frame, its canvas, and the loop that fills it. */
package tricade.window;
