/** How Invaders looks and sounds. */
package tricade.invaders.view;
