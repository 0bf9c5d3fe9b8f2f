/** How Bricks looks and sounds. */
package tricade.bricks.view;
