/** Driving the world of one run. */
package tricade.play.run;
