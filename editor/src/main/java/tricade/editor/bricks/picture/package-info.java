/** Turns a picture into bricks. */
package tricade.editor.bricks.picture;
