/** What the editor does when a menu item, button or shortcut is used. */
package tricade.editor.action;
