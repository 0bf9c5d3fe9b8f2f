/**
 * The rules of a round of Bricks, and of a run through a list of levels. A round's parts change
 * each other's fields, and share one package so that nothing outside it can.
 */
package tricade.bricks;
