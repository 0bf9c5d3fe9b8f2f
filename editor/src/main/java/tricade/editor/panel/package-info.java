/** The Swing components that the editor's window is made of. */
package tricade.editor.panel;
