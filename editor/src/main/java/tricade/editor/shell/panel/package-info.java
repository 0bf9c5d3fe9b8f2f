/** The panels and lists that serve every kind of level. */
package tricade.editor.shell.panel;
