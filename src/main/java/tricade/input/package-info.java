/** Keyboard, mouse and gamepads, turned into one record of input for each tick. */
package tricade.input;
