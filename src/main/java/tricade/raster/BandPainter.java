package tricade.raster;

/** Paints one band of rows: lights and fills the faces of each mesh that cross it. */
final class BandPainter {
  /**
   * Triangles under 30 pixels are filled flat: shading them is costly and cannot be seen. Doubled
   * to match {@link Vertices#facing}.
   */
  private static final long TOO_SMALL_TO_SHADE = 60L << (2 * Vertices.SUBPIXEL_BITS);

  private final Renderer renderer;
  private final ProjectedMeshes unshared = new ProjectedMeshes();
  private final Band band = new Band();
  private final FlatScanner flat = new FlatScanner(band);
  private final TriangleScanner scanner = new TriangleScanner(band, flat);
  private final Clipper clipper = new Clipper(scanner);
  private int[] visible = new int[0];

  BandPainter(Renderer renderer) {
    this.renderer = renderer;
  }

  void paint(int top, int bottom) {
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
    ProjectedMeshes projected = project(instance);
    if (visible.length < mesh.triangles()) {
      visible = new int[mesh.triangles()];
    }
    scanner.blend = instance.blend;
    for (int i = 0, count = projected.select(instance, band.top, band.bottom, visible);
        i < count;
        i++) {
      paintFace(instance, projected.vertices, visible[i]);
    }
  }

  private ProjectedMeshes project(MeshInstance instance) {
    if (instance.shared) {
      instance.projectOnce(renderer.projected);
      return renderer.projected;
    }
    unshared.prepare(
        instance.mesh.vertices(), instance.mesh.triangles(), renderer.width, renderer.height);
    unshared.project(instance);
    return unshared;
  }

  private void paintFace(MeshInstance instance, Vertices vertices, int face) {
    int first = face & ~(ProjectedMeshes.QUAD | ProjectedMeshes.CLIPPED);
    int[] corners = instance.mesh.corners;
    int a = instance.firstVertex + corners[first];
    int b = instance.firstVertex + corners[first + 1];
    int c = instance.firstVertex + corners[first + 2];
    int colourA = light(instance, first);
    if ((face & ProjectedMeshes.QUAD) != 0) {
      flat.fill(vertices, a, b, c, instance.firstVertex + corners[first + 5], colourA);
      return;
    }
    boolean clipped = (face & ProjectedMeshes.CLIPPED) != 0;
    boolean shaded =
        instance.mesh.smooth[first / 3]
            && (clipped || vertices.facing(a, b, c) >= TOO_SMALL_TO_SHADE);
    int colourB = shaded ? light(instance, first + 1) : colourA;
    int colourC = shaded ? light(instance, first + 2) : colourA;
    if (clipped) {
      clipper.fill(instance, first, colourA, colourB, colourC, renderer);
    } else {
      scanner.fill(vertices, a, b, c, colourA, colourB, colourC);
    }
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
