/** The drawing tools, which know nothing of Swing. */
package tricade.editor.bricks.tool;
