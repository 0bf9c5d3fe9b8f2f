/** Draws 2D pixel art on a frame of 640x360 art pixels. */
package tricade.gfx;
