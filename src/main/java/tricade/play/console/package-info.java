/** The console commands that every run has. */
package tricade.play.console;
