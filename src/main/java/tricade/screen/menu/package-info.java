/** The title menu, and the choice among unfinished runs. */
package tricade.screen.menu;
