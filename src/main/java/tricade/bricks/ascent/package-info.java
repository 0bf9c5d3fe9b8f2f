/**
 * The rules of Ascent: a run of generated rounds, along a route and with a build that the player
 * chooses.
 */
package tricade.bricks.ascent;
