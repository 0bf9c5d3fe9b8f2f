/** The levels and packs being edited, as data that needs no window. */
package tricade.editor.document;
