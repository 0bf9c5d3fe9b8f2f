/** The editor's questions and forms, and how they show a level. */
package tricade.editor.dialog;
