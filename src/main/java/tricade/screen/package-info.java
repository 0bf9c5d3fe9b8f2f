/** What every screen needs: its contract, the parts that screens share, the way to the next one. */
package tricade.screen;
