/** The packs that a player has, of any kind of level, with their import and export. */
package tricade.store.pack;
