/** What finished runs and cleared levels leave in the home folder. */
package tricade.play.record;
