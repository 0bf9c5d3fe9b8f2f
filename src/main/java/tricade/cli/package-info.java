/** The command line. */
package tricade.cli;
