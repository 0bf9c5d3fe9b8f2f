/** The running program, which joins the game window to the editor. */
package tricade.arcade;
