/** The home folder: safe writes and versioned files. */
package tricade.store;
