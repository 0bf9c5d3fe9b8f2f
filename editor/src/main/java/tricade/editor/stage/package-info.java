/** The editor of a stage of Blaster. */
package tricade.editor.stage;
