/** Watching a replay, and exporting it. */
package tricade.screen.replay;
