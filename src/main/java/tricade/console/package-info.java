/** The console's language: statements, scripts, line editing. */
package tricade.console;
