package tricade.blaster.terrain;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import tricade.core.Numbers;
import tricade.gfx.Palette;

/** What the ground is made of: a texture and a ramp of colours. docs/assets.md has the settings. */
final class Material {
  private static final int PHASES = 16;

  /** The height from which it covers ground that no shape has covered. */
  final double from;

  final double ledge;
  final double bump;
  private final Pattern pattern;
  private final double size;
  private final double tone;
  private final double grain;
  private final double rise;
  private final double relief;
  private final double crest;
  private final double swell;
  private final double flow;
  private final char[][] byToneAndPhase;

  Material(Entry entry, List<Integer> ramp, Inks inks) {
    from = entry.number("from", Double.POSITIVE_INFINITY);
    pattern = Pattern.valueOf(entry.text("pattern", "flat").toUpperCase(Locale.ROOT));
    size = entry.number("size", 16);
    ledge = entry.number("ledge", 0);
    bump = entry.number("bump", 0);
    tone = entry.number("tone", 0.5);
    grain = entry.number("grain", 0);
    rise = entry.number("rise", 0) / 100;
    relief = entry.number("relief", 0.25);
    crest = entry.number("crest", -9);
    swell = entry.number("swell", 0) / 100;
    flow = entry.number("flow", 0) / 100;
    double pulse = entry.number("pulse", 0);
    int ticks = (int) entry.number("ticks", 8);
    // Phase 0 is still; the others run through the pulse, each a step behind the last.
    byToneAndPhase = new char[2 * ramp.size() - 1][pulse == 0 ? 1 : 1 + PHASES];
    for (int step = 0; step < byToneAndPhase.length; step++) {
      byToneAndPhase[step][0] = inks.of(List.of(along(ramp, step / 2.0)), 1);
      for (int phase = 1; phase < byToneAndPhase[step].length; phase++) {
        byToneAndPhase[step][phase] = inks.of(pulsing(ramp, step / 2.0, pulse, phase), ticks);
      }
    }
  }

  double texture(int x, long y) {
    return pattern == Pattern.FLAT ? 0 : pattern.at(x / size, y / size);
  }

  /** The slope is positive where the ground faces the light. */
  char ink(int x, long y, double height, double texture, double slope) {
    if (byToneAndPhase.length == 1) {
      return byToneAndPhase[0][0];
    }
    // The slope is eased, or cliffs would be all black or all white.
    double light =
        tone + grain * texture + rise * height + relief * slope / (1 + 0.4 * Math.abs(slope));
    double dither = ((x + y) & 1) * 0.3 + 0.35;
    int last = byToneAndPhase.length - 1;
    char[] phases = byToneAndPhase[Numbers.clamp((int) (light * last + dither), 0, last)];
    if (phases.length == 1 || texture < crest) {
      return phases[0];
    }
    double turns = flow * height + swell * (y - x / 3.0) + Pattern.noise(x / 70.0, y / 50.0);
    return phases[1 + Math.floorMod((long) Math.floor(turns * PHASES), PHASES)];
  }

  private static List<Integer> pulsing(List<Integer> ramp, double rest, double pulse, int phase) {
    return IntStream.range(phase, phase + PHASES)
        .mapToObj(i -> along(ramp, rest + pulse * Math.pow(Math.sin(Math.PI * i / PHASES), 4)))
        .toList();
  }

  private static int along(List<Integer> ramp, double position) {
    int low = Math.min((int) position, ramp.size() - 1);
    int from = ramp.get(low);
    int to = ramp.get(Math.min(low + 1, ramp.size() - 1));
    // Mixing rounds down, which would make an opaque colour see-through.
    return (from & 0xFF000000) | (Palette.mix(from, to, (int) (position % 1 * 256)) & 0xFFFFFF);
  }
}
