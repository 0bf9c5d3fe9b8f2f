/**
 * Levels of any kind as they are edited and kept: undo, drafts, earlier versions, trash and packs.
 */
package tricade.editor.shell.document;
