/** Runs to watch, as replays and as GIFs. */
package tricade.play.replay;
