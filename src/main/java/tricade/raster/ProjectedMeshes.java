package tricade.raster;

/**
 * Meshes on the screen: their vertices, and a list of the faces that show, each with its rows. A
 * mesh is projected once a frame, however many bands it crosses.
 */
final class ProjectedMeshes {
  /**
   * Marks a listed triangle that forms a convex quad with the next, so that both are filled as one.
   */
  static final int QUAD = 1 << 30;

  /** Marks a listed triangle that has to be clipped. */
  static final int CLIPPED = 1 << 29;

  final Vertices vertices = new Vertices();

  /** For each face, the index of its first corner, and perhaps a mark. */
  private int[] faces = new int[0];

  private int[] firstRows = new int[0];
  private int[] endRows = new int[0];

  /** Grows the buffers here: doing it in the inner loops would make the JIT deoptimise them. */
  void prepare(int vertexCount, int triangles, int width, int height) {
    vertices.prepare(vertexCount, width, height);
    if (faces.length < triangles) {
      faces = new int[triangles + triangles / 4];
      firstRows = new int[faces.length];
      endRows = new int[faces.length];
    }
  }

  /** Fills the instance's part of the buffers, and tells it which rows it really touches. */
  void project(MeshInstance instance) {
    boolean all = vertices.project(instance);
    int end =
        all && instance.blend != Blend.BACKDROP ? listTriangles(instance) : listFaces(instance);
    int first = Integer.MAX_VALUE;
    int last = 0;
    for (int i = instance.firstFace; i < end; i++) {
      first = Math.min(first, firstRows[i]);
      last = Math.max(last, endRows[i]);
    }
    instance.endFace = end;
    instance.narrowRows(first, last);
  }

  /** Copies the instance's faces that cross those rows, and returns how many there are. */
  int select(MeshInstance instance, int top, int bottom, int[] selected) {
    int count = 0;
    for (int i = instance.firstFace, end = instance.endFace; i < end; i++) {
      selected[count] = faces[i];
      count += ((firstRows[i] - bottom) & (top - endRows[i])) >>> 31;
    }
    return count;
  }

  /**
   * Lists the triangles that face the camera and cross a row. About half fail the test,
   * unpredictably, so it uses sign bits instead of branches.
   */
  private int listTriangles(MeshInstance instance) {
    int[] corners = instance.mesh.corners;
    int base = instance.firstVertex;
    int end = instance.firstFace;
    for (int first = 0; first < corners.length; first += 3) {
      int a = base + corners[first];
      int b = base + corners[first + 1];
      int c = base + corners[first + 2];
      int firstRow = vertices.firstRow(a, b, c);
      int endRow = vertices.endRow(a, b, c);
      store(end, first, firstRow, endRow);
      end += (int) (-vertices.facing(a, b, c) >>> 63) & ((firstRow - endRow) >>> 31);
    }
    return end;
  }

  /** The same for a mesh that may have quads to join or triangles to clip. */
  private int listFaces(MeshInstance instance) {
    Mesh mesh = instance.mesh;
    int base = instance.firstVertex;
    int end = instance.firstFace;
    for (int first = 0; first < mesh.corners.length; first += 3) {
      int a = base + mesh.corners[first];
      int b = base + mesh.corners[first + 1];
      int c = base + mesh.corners[first + 2];
      if (vertices.isOutside(a) || vertices.isOutside(b) || vertices.isOutside(c)) {
        store(end++, first | CLIPPED, instance.firstRow, instance.endRow);
      } else if (vertices.facing(a, b, c) > 0) {
        int d =
            instance.blend == Blend.BACKDROP && mesh.beginsQuad[first / 3]
                ? base + mesh.corners[first + 5]
                : a;
        boolean quad = !vertices.isOutside(d) && vertices.isConvex(a, b, c, d);
        int last = quad ? d : a;
        if (!vertices.isBesideScreen(a, b, c, last)) {
          store(
              end++,
              quad ? first | QUAD : first,
              Math.min(vertices.firstRow(a, b, c), Vertices.rowAt(vertices.y[last])),
              Math.max(vertices.endRow(a, b, c), Vertices.rowAt(vertices.y[last])));
        }
        if (quad) {
          first += 3;
        }
      }
    }
    return end;
  }

  private void store(int index, int face, int firstRow, int endRow) {
    faces[index] = face;
    firstRows[index] = firstRow;
    endRows[index] = endRow;
  }
}
