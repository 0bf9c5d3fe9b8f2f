/** A stage or a world as the lines that are edited. It knows nothing of Swing. */
package tricade.editor.shooter.script;
