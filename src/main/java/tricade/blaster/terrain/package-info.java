/** The places that Voyage flies over: layers of lit relief and props, read from text files. */
package tricade.blaster.terrain;
