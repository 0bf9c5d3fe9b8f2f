/** What every kind of level shares: packs, problems, and the contract of a file format. */
package tricade.content;
