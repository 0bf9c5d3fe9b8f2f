/** A synthesiser that plays the sound effects and music described in text files. */
package tricade.audio;
