/** Finds and reads translations, and keeps the choice of language. */
package tricade.store.language;
