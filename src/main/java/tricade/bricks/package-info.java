/**
 * The rules of Bricks, and its bot. They share one package for the sake of package-private fields.
 */
package tricade.bricks;
