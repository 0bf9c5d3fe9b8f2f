/** The screens of a run, from its start to its scoreboard. */
package tricade.screen.run;
