/** Flight paths and the lines of wave files, which the shooting games share. */
package tricade.flight;
