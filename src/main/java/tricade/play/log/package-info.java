/** What was done in a run, in stretches that each begin with a snapshot, and those as bytes. */
package tricade.play.log;
