package tricade.raster;

/**
 * Paints one band of rows: projects each mesh in it, drops what cannot show, and lights the rest.
 */
final class BandPainter {
  /** Twice the area of 12 pixels. In less than that no blend can be seen, and it costs the most. */
  private static final long TOO_SMALL_TO_SHADE = 24L << (2 * Vertices.SUBPIXEL_BITS);

  private final Renderer renderer;
  private final Vertices vertices = new Vertices();
  private final Band band = new Band();
  private final Scanner scanner = new Scanner(band);
  private final Clipper clipper = new Clipper(scanner);
  private int[] visible = new int[0];

  BandPainter(Renderer renderer) {
    this.renderer = renderer;
  }

  void paint(int top, int bottom) {
    // Room is made out here: a first large mesh would undo the compiled code of the inner loops.
    vertices.prepare(renderer.mostVertices, renderer.width, renderer.height);
    if (visible.length <= renderer.mostTriangles) {
      visible = new int[renderer.mostTriangles + 1];
    }
    band.clear(renderer, top, bottom);
    for (int i = 0; i < renderer.count; i++) {
      Placed item = renderer.placed.get(i);
      if (item.firstRow < bottom && item.endRow > top) {
        paint(item);
      }
    }
    band.copyTo(renderer.pixels);
  }

  private void paint(Placed item) {
    Mesh mesh = item.mesh;
    scanner.backdrop = item.backdrop;
    boolean allProjected = vertices.project(item);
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
      int colourA = light(item, first);
      int colourB = shaded ? light(item, first + 1) : colourA;
      int colourC = shaded ? light(item, first + 2) : colourA;
      if (allProjected
          || (vertices.depth[a] | vertices.depth[b] | vertices.depth[c]) != Vertices.OUTSIDE) {
        scanner.fill(vertices, a, b, c, colourA, colourB, colourC);
      } else {
        clipper.fill(item, first, colourA, colourB, colourC, renderer);
      }
    }
  }

  /**
   * Lists the triangles that face the camera and cross a row of the band. Half of all do not, in no
   * order that a processor could guess, so this decides by sign bits instead of by branching.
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

  /** Lambert's law: a surface is as bright as it squarely faces the light. */
  private int light(Placed item, int corner) {
    Mesh mesh = item.mesh;
    Lights lights = renderer.lights;
    float x = mesh.normals[3 * corner];
    float y = mesh.normals[3 * corner + 1];
    float z = mesh.normals[3 * corner + 2];
    int key =
        (int)
            (256 * lights.keyStrength() * (x * item.key.x + y * item.key.y + z * item.key.z)
                + 0.5f);
    int colour =
        Rgb.scale(
            mesh.colours[corner],
            Math.min(256, (int) (256 * lights.ambient() + 0.5f) + Math.max(0, key)));
    if ((lights.rimColour() | mesh.glows[corner] | item.glow) == 0) {
      return colour;
    }
    int rim =
        mesh.colours[corner] == 0
            ? 0
            : Math.max(0, (int) (16 * (x * item.rim.x + y * item.rim.y + z * item.rim.z)));
    return Rgb.add(
        Rgb.add(colour, Rgb.scale(lights.rimColour(), rim * rim)),
        Rgb.add(mesh.glows[corner], item.glow));
  }
}
