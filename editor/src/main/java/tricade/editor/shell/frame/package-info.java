/** The windows of open levels, and what each kind of level has to provide for them. */
package tricade.editor.shell.frame;
