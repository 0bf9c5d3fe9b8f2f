/** Opens the runs of Bricks that earlier releases saved. */
package tricade.bricks.saves;
