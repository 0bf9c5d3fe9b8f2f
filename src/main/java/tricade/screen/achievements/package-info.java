/** The screen of achievements, looks and statistics, and the announcement of one that is earned. */
package tricade.screen.achievements;
