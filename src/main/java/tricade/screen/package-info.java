/** What every screen needs: its contract, the shared services, the way to the next one. */
package tricade.screen;
