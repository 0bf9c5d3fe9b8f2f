package tricade.blaster.terrain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tricade.gfx.Palette;

/**
 * A place's colour table. An ink is a cycle of colours, so water and machines move although their
 * rows are made only once. A cell holds an ink's number, which is even, plus 1 if it is in shadow.
 */
final class Inks {
  static final char CLEAR = 0;
  static final char SHADOW = 1;
  private static final int LIGHT_IN_SHADOW = 140;

  private record Ink(List<Integer> cycle, int ticksAColour) {}

  private final List<Ink> inks = new ArrayList<>();
  private final Map<Ink, Character> numbers = new HashMap<>();
  private int[] colours = new int[0];
  private int shade;

  Inks() {
    of(List.of(0), 1);
  }

  char of(List<Integer> cycle, int ticksAColour) {
    return numbers.computeIfAbsent(new Ink(cycle, ticksAColour), this::add);
  }

  /** The colour that shadows tend towards: black, unless a sky lights them. */
  void shadeWith(int colour) {
    shade = colour;
  }

  /** From 0 to 255, as of the last {@link #coloursAt}. */
  int opacity(char cell) {
    return colours[cell] >>> 24;
  }

  /** The colour of each cell value. */
  int[] coloursAt(long tick) {
    for (int i = 0; i < inks.size(); i++) {
      Ink ink = inks.get(i);
      int colour = ink.cycle.get(Math.floorMod(tick / ink.ticksAColour, ink.cycle.size()));
      colours[2 * i] = colour;
      int shaded = Palette.mix(Palette.scale(shade, colour >>> 24), colour, LIGHT_IN_SHADOW);
      colours[2 * i + 1] = (colour & 0xFF000000) | (shaded & 0xFFFFFF);
    }
    return colours;
  }

  private char add(Ink ink) {
    inks.add(ink);
    colours = Arrays.copyOf(colours, 2 * inks.size());
    return (char) (colours.length - 2);
  }
}
