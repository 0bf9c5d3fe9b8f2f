/**
 * The contract between a game's rules and everything else, with the small tools that rules need.
 */
package tricade.core;
