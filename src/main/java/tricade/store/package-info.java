/** The home folder: safe writes, versioned files, packs of levels. */
package tricade.store;
