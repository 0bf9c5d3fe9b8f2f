/** The words in the files of the packs that ship, as texts that can be translated. */
package tricade.shipped;
