package tricade.raster;

/**
 * Paints one band of rows: projects each mesh in it, drops what cannot show, and lights the rest.
 */
final class BandPainter {
  /**
   * Triangles under 30 pixels are filled flat: shading them is costly and cannot be seen. Doubled
   * to match {@link Vertices#facing}.
   */
  private static final long TOO_SMALL_TO_SHADE = 60L << (2 * Vertices.SUBPIXEL_BITS);

  private final Renderer renderer;
  private final Vertices vertices = new Vertices();
  private final Band band = new Band();
  private final TriangleScanner scanner = new TriangleScanner(band);
  private final Clipper clipper = new Clipper(scanner);
  private int[] visible = new int[0];

  BandPainter(Renderer renderer) {
    this.renderer = renderer;
  }

  void paint(int top, int bottom) {
    // Grow the buffers here: doing it in the inner loops would make the JIT deoptimise them.
    vertices.prepare(renderer.maxVertices, renderer.width, renderer.height);
    if (visible.length <= renderer.maxTriangles) {
      visible = new int[renderer.maxTriangles + 1];
    }
    band.clear(renderer, top, bottom);
    for (int i = 0; i < renderer.instanceCount; i++) {
      MeshInstance instance = renderer.instances.get(i);
      if (instance.touches(top, bottom)) {
        paint(instance);
      }
    }
    band.copyTo(renderer.pixels);
  }

  private void paint(MeshInstance instance) {
    Mesh mesh = instance.mesh;
    scanner.blend = instance.blend;
    boolean allProjected = vertices.project(instance);
    if (!instance.touches(band.top, band.bottom)) {
      return;
    }
    int[] corners = mesh.corners;
    int count = allProjected ? listVisible(mesh) : mesh.triangles();
    for (int i = 0; i < count; i++) {
      int first = allProjected ? visible[i] : 3 * i;
      int a = corners[first];
      int b = corners[first + 1];
      int c = corners[first + 2];
      boolean shaded =
          mesh.smooth[first / 3]
              && !(allProjected && vertices.facing(a, b, c) < TOO_SMALL_TO_SHADE);
      int colourA = light(instance, first);
      int colourB = shaded ? light(instance, first + 1) : colourA;
      int colourC = shaded ? light(instance, first + 2) : colourA;
      if (allProjected
          || (vertices.depth[a] | vertices.depth[b] | vertices.depth[c]) != Vertices.OUTSIDE) {
        scanner.fill(vertices, a, b, c, colourA, colourB, colourC);
      } else {
        clipper.fill(instance, first, colourA, colourB, colourC, renderer);
      }
    }
  }

  /**
   * Lists the triangles that face the camera and cross a row of the band. About half fail the test,
   * unpredictably, so it uses sign bits instead of branches.
   */
  private int listVisible(Mesh mesh) {
    int[] corners = mesh.corners;
    int[] y = vertices.y;
    int count = 0;
    for (int first = 0; first < corners.length; first += 3) {
      int a = corners[first];
      int b = corners[first + 1];
      int c = corners[first + 2];
      int firstRow = Math.max(band.top, Vertices.rowAt(Math.min(y[a], Math.min(y[b], y[c]))));
      int endRow = Math.min(band.bottom, Vertices.rowAt(Math.max(y[a], Math.max(y[b], y[c]))));
      visible[count] = first;
      count += (int) (-vertices.facing(a, b, c) >>> 63) & ((firstRow - endRow) >>> 31);
    }
    return count;
  }

  /** Lambert's law: brightness is the cosine of the angle between the normal and the light. */
  private int light(MeshInstance instance, int corner) {
    Mesh mesh = instance.mesh;
    if (instance.blend == Blend.ADD) {
      return mesh.glows[corner] == 0 ? 0 : instance.glow;
    }
    if (mesh.colours[corner] == 0) {
      return Rgb.add(mesh.glows[corner], instance.glow);
    }
    Lights lights = renderer.lights;
    float x = mesh.normals[3 * corner];
    float y = mesh.normals[3 * corner + 1];
    float z = mesh.normals[3 * corner + 2];
    int key =
        (int)
            (256
                    * lights.keyStrength()
                    * (x * instance.key.x + y * instance.key.y + z * instance.key.z)
                + 0.5f);
    int colour =
        Rgb.scale(
            mesh.colours[corner],
            Math.min(256, (int) (256 * lights.ambient() + 0.5f) + Math.max(0, key)));
    if ((lights.rimColour() | mesh.glows[corner] | instance.glow) == 0) {
      return colour;
    }
    int rim =
        Math.max(0, (int) (16 * (x * instance.rim.x + y * instance.rim.y + z * instance.rim.z)));
    return Rgb.add(
        Rgb.add(colour, Rgb.scale(lights.rimColour(), rim * rim)),
        Rgb.add(mesh.glows[corner], instance.glow));
  }
}
