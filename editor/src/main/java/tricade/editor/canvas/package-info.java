/** The middle of the editor: a window and a tab for each open level, with its grid. */
package tricade.editor.canvas;
