/** Buttons, panels and text fields on the art grid. */
package tricade.ui;
