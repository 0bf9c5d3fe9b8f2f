/** The rules of Duel: two paddles that face each other across a field which lies on its side. */
package tricade.bricks.duel;
