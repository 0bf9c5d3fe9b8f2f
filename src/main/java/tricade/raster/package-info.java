/** A software renderer that draws lit 3D models into an array of pixels. */
package tricade.raster;
