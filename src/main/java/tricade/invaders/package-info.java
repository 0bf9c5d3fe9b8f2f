/** The rules of Invaders, and its bot. */
package tricade.invaders;
