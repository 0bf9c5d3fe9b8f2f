/** What the editors of stages and worlds share. */
package tricade.editor.shooter;
