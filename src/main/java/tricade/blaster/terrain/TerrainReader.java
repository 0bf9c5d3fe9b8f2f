package tricade.blaster.terrain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tricade.core.Numbers;
import tricade.core.Resources;
import tricade.core.Rng;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Sprite;
import tricade.gfx.SpriteSheet;

/** Reads a terrain file. Each instance builds one layer. */
final class TerrainReader {
  private final Entry header;
  private final SpriteSheet sheet;
  private final Inks inks;
  private final Relief relief;
  private final Plots plots = new Plots();
  private final Map<String, Material> materials = new HashMap<>();
  private final Map<String, Shape.Form> forms = new HashMap<>();
  private final Map<String, List<Bitmap>> families = new HashMap<>();
  private final Map<Integer, Integer> dyes = new HashMap<>();
  private final int haze;
  private final int light;

  private TerrainReader(Entry header, SpriteSheet sheet, Inks inks) {
    this.header = header;
    this.sheet = sheet;
    this.inks = inks;
    relief = new Relief(header);
    haze = blend(header.text("haze", "0"));
    light = (int) (header.number("light", 0.5) * 256);
  }

  static Terrain read(String place) {
    String path = "terrain/" + place + ".terrain";
    List<String> lines = Resources.entries(path);
    SpriteSheet sheet = SpriteSheet.readOnce("terrain-" + place);
    Inks inks = new Inks();
    List<TerrainReader> readers = new ArrayList<>();
    for (String line : lines) {
      try {
        if (line.startsWith("layer ")) {
          readers.add(new TerrainReader(Entry.parse(line), sheet, inks));
        } else {
          // A line seeds its own chances, so that editing one leaves the rest alone.
          readers.get(readers.size() - 1).obey(Entry.parse(line), new Rng(line.hashCode()));
        }
      } catch (RuntimeException e) {
        throw new IllegalStateException(path + ": " + e.getMessage() + " in: " + line, e);
      }
    }
    return new Terrain(readers.stream().map(TerrainReader::layer).toList(), inks);
  }

  private Layer layer() {
    return new Layer(header.whole(1), relief, plots.props, inks);
  }

  private void obey(Entry entry, Rng rng) {
    switch (entry.words().get(0)) {
      case "material" -> addMaterial(entry);
      case "dye" -> entry.settings().forEach(this::addDye);
      case "shade" -> inks.shadeWith(blend(entry.name()));
      case "form" -> forms.put(entry.name(), form(entry));
      case "shape" -> addShape(entry);
      case "shapes" -> scatterShapes(entry, rng);
      case "put", "fill", "scatter" -> addProps(entry, rng);
      default -> throw new IllegalArgumentException("unknown command");
    }
  }

  private void addMaterial(Entry entry) {
    int opacity = (int) (entry.number("opacity", 1) * 256);
    List<Integer> ramp =
        entry.list("ramp", "k").map(word -> Palette.scale(dim(blend(word)), opacity)).toList();
    Material material = new Material(entry, ramp, inks);
    materials.put(entry.name(), material);
    if (Double.isFinite(material.from)) {
      relief.strata.add(material);
    }
  }

  private void addDye(String symbol, String mix) {
    dyes.put(blend(symbol), blend(mix));
  }

  private Shape.Form form(Entry entry) {
    return new Shape.Form(
        entry.list("profile", "0,0").map(Double::valueOf).toList(),
        entry
            .list("rings", "-")
            .map(
                name ->
                    name.equals("-")
                        ? Optional.<Material>empty()
                        : Optional.of(find(materials, name)))
            .toList(),
        entry.number("level", Double.NaN),
        entry.number("warp", 0),
        entry.words().contains("angular"));
  }

  private void addShape(Entry entry) {
    List<Shape.Point> path = new ArrayList<>();
    for (int word = 2; word < entry.words().size(); word++) {
      List<Integer> point = entry.wholes(word);
      path.add(new Shape.Point(point.get(0), point.get(1), point.get(2)));
    }
    relief.shapes.add(Shape.of(find(forms, entry.name()), path));
  }

  private void scatterShapes(Entry entry, Rng rng) {
    List<Integer> radii = entry.wholes(7);
    for (int i = 0; i < entry.whole(6); i++) {
      int x = entry.whole(2) + rng.below(entry.whole(4));
      int y = entry.whole(3) + rng.below(entry.whole(5));
      // Small ones are commoner.
      double radius = Pattern.mix(radii.get(0), radii.get(1), rng.fraction() * rng.fraction());
      relief.shapes.add(
          Shape.of(find(forms, entry.name()), List.of(new Shape.Point(x, y, radius))));
    }
  }

  private void addProps(Entry entry, Rng rng) {
    List<Material> ground = entry.list("on", "").map(name -> find(materials, name)).toList();
    Plots.Family family =
        new Plots.Family(
            families.computeIfAbsent(entry.name(), this::pictures),
            (int) entry.number("shadow", 0),
            (x, y) ->
                ground.isEmpty()
                    || ground.contains(relief.materialAt(Numbers.clamp(x, 0, Frame.WIDTH - 1), y)));
    for (int y : entry.wholes(3)) {
      for (int x : entry.wholes(2)) {
        switch (entry.words().get(0)) {
          case "put" -> plots.put(rng.pick(family.pictures()), x, y, family.shadow());
          case "fill" -> plots.fill(family, new Box(x, y, entry.whole(4), entry.whole(5)), rng);
          default ->
              plots.scatter(
                  family, new Box(x, y, entry.whole(4), entry.whole(5)), entry.whole(6), rng);
        }
      }
    }
  }

  private List<Bitmap> pictures(String family) {
    List<Bitmap> pictures = sheet.family(family).stream().map(this::inked).toList();
    if (pictures.isEmpty()) {
      throw new IllegalArgumentException("no sprite is called " + family);
    }
    return pictures;
  }

  /** Each pixel's colours through the frames become one ink. */
  private Bitmap inked(Sprite sprite) {
    Bitmap picture = new Bitmap(sprite.still().width, sprite.still().height);
    Map<Integer, Character> stillInks = new HashMap<>();
    for (int i = 0; i < picture.pixels.length; i++) {
      int colour = sprite.still().pixels[i];
      int pixel = i;
      if (colour != 0) {
        picture.pixels[i] =
            sprite.frames().size() == 1
                ? stillInks.computeIfAbsent(colour, key -> ink(sprite, pixel))
                : ink(sprite, pixel);
      }
    }
    return picture;
  }

  private char ink(Sprite sprite, int pixel) {
    List<Integer> cycle = new ArrayList<>();
    for (Bitmap frame : sprite.frames()) {
      cycle.add(dim(dyes.getOrDefault(frame.pixels[pixel], frame.pixels[pixel])));
    }
    return inks.of(cycle, sprite.ticksAFrame());
  }

  private int dim(int colour) {
    return Palette.opaque(Palette.mix(haze, colour, light));
  }

  /** Equal parts of each symbol's colour. */
  private static int blend(String symbols) {
    int colour = 0;
    for (int i = 0; i < symbols.length(); i++) {
      colour = Palette.mix(colour, Palette.of(symbols.charAt(i)), 256 / (i + 1));
    }
    return colour;
  }

  private static <T> T find(Map<String, T> known, String name) {
    return Optional.ofNullable(known.get(name))
        .orElseThrow(() -> new IllegalArgumentException("nothing is called " + name));
  }
}
