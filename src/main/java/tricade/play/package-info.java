/** The contract between a game and the arcade, and how a run begins. */
package tricade.play;
