/** What the menus do to files and packs. */
package tricade.editor.shell.action;
