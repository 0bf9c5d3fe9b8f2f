/** The list of a game's levels. */
package tricade.screen.browser;
