/** The rules of Blaster, and its bot. */
package tricade.blaster;
