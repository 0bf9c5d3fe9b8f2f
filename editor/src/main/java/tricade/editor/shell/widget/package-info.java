/** The small parts that all of the editor is built from. */
package tricade.editor.shell.widget;
