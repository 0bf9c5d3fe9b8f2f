/** The rules and the bot of Onslaught, Invaders' campaign. */
package tricade.invaders.onslaught;
