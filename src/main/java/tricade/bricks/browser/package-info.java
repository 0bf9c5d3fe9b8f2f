/** The level list of Bricks. */
package tricade.bricks.browser;
