/** The editor of a world of Invaders. */
package tricade.editor.waves;
