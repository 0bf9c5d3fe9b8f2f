/** Texts for people, and the language in which they are shown. */
package tricade.language;
