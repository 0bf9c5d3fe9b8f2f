/** The canvas and the panels for levels of Bricks. */
package tricade.editor.bricks;
