/** How Blaster looks and sounds. */
package tricade.blaster.view;
