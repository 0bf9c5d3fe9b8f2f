/** The unfinished runs in the home folder. */
package tricade.play.save;
