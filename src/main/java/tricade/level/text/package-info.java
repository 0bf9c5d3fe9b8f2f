/** Tricade's own text format for levels and pack indexes. */
package tricade.level.text;
