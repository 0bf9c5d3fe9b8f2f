/** The level editor's entry point, which assembles its window from the subpackages. */
package tricade.editor;
