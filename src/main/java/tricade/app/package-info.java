/** The entry point and the list of games: wiring only. */
package tricade.app;
