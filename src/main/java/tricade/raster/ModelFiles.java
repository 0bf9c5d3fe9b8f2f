package tricade.raster;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Mtl;
import de.javagl.obj.MtlReader;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.core.Resources;

/** Reads models from OBJ, MTL and rig files; docs/assets.md describes them. */
public final class ModelFiles {
  private static final Map<String, Model> LOADED = new ConcurrentHashMap<>();
  private static final Map<String, Map<String, Material>> LIBRARIES = new ConcurrentHashMap<>();

  private ModelFiles() {}

  /** A model in {@code resources/models}. One with several parts has a rig. */
  public static Model load(String name) {
    return LOADED.computeIfAbsent(name, ModelFiles::read);
  }

  /** All of an OBJ file as one white mesh with flat shading. */
  public static Mesh plainMesh(byte[] bytes) {
    try {
      Obj obj = ObjReader.read(new ByteArrayInputStream(bytes));
      if (obj.getNumFaces() == 0) {
        throw new IOException("it has no faces");
      }
      MeshBuilder builder = new MeshBuilder();
      IntStream.range(0, obj.getNumFaces())
          .forEach(i -> add(builder, obj, obj.getFace(i), Material.WHITE, false));
      return builder.build();
    } catch (IOException | IndexOutOfBoundsException | IllegalArgumentException e) {
      throw new BadInput("this is not a usable OBJ mesh: " + e.getMessage());
    }
  }

  private static Model read(String name) {
    Obj obj;
    try {
      obj = ObjReader.read(open(name + ".obj"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, Material> materials =
        LIBRARIES.computeIfAbsent(obj.getMtlFileNames().get(0), ModelFiles::materials);
    Map<String, MeshBuilder> parts = new LinkedHashMap<>();
    String part = "body";
    Material material = Material.WHITE;
    for (int i = 0; i < obj.getNumFaces(); i++) {
      ObjFace face = obj.getFace(i);
      Set<String> groups = obj.getActivatedGroupNames(face);
      part = groups == null ? part : groups.iterator().next();
      material = materials.getOrDefault(obj.getActivatedMaterialGroupName(face), material);
      add(
          parts.computeIfAbsent(part, key -> new MeshBuilder()),
          obj,
          face,
          material,
          face.containsNormalIndices());
    }
    Map<String, Model.Joint> joints = parts.size() > 1 ? joints(name) : Map.of();
    return new Model(
        parts.entrySet().stream()
            .map(
                entry ->
                    new Model.Part(
                        entry.getKey(), entry.getValue().build(), joints.get(entry.getKey())))
            .toList());
  }

  private static void add(
      MeshBuilder builder, Obj obj, ObjFace face, Material material, boolean smooth) {
    IntFunction<MeshBuilder.Corner> corner =
        i ->
            new MeshBuilder.Corner(
                vector(obj.getVertex(face.getVertexIndex(i))),
                smooth ? vector(obj.getNormal(face.getNormalIndex(i))).normalize() : null,
                material);
    for (int i = 2; i < face.getNumVertices(); i++) {
      builder.triangle(corner.apply(0), corner.apply(i - 1), corner.apply(i));
    }
  }

  private static Map<String, Material> materials(String file) {
    try {
      return MtlReader.read(open(file)).stream()
          .collect(
              Collectors.toMap(
                  Mtl::getName, mtl -> new Material(rgb(mtl.getKd()), rgb(mtl.getKe()))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, Model.Joint> joints(String name) {
    Map<String, Model.Joint> joints = new HashMap<>();
    for (String line : Resources.entries("models/" + name + ".rig")) {
      Iterator<String> words = List.of(line.split(" ", -1)).iterator();
      Supplier<Float> number = () -> Float.parseFloat(words.next());
      Supplier<Vector3f> vector = () -> new Vector3f(number.get(), number.get(), number.get());
      joints.put(
          words.next(),
          new Model.Joint(
              words.next().equals("spin"),
              vector.get(),
              vector.get().normalize(),
              (float) Math.toRadians(number.get()),
              number.get()));
    }
    return joints;
  }

  private static InputStream open(String file) {
    return new ByteArrayInputStream(Resources.bytes("models/" + file));
  }

  private static Vector3f vector(FloatTuple tuple) {
    return new Vector3f(tuple.getX(), tuple.getY(), tuple.getZ());
  }

  private static int rgb(@Nullable FloatTuple colour) {
    int rgb = 0;
    for (int channel = 0; colour != null && channel < 3; channel++) {
      rgb = (rgb << 8) | Numbers.clamp(Math.round(255 * colour.get(channel)), 0, 255);
    }
    return rgb;
  }
}
