/** The drawing tools, which turn presses and drags on the grid into edits of a level. */
package tricade.editor.tool;
