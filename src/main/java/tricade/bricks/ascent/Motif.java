package tricade.bricks.ascent;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tricade.core.Numbers;
import tricade.core.Resources;
import tricade.core.Rng;

/**
 * A picture that is the same left and right, in up to four bands of colour.
 *
 * @param rows the right half, from the middle column outwards: a digit for a band, and a dot for a
 *     gap
 */
record Motif(String name, List<String> rows) {
  static final int HALF_WIDTH = 7;
  static final int BANDS = 4;
  static final int GAP = -1;

  /**
   * The drawn ones, and one pattern of each kind with its proportions taken from the random
   * numbers.
   */
  static List<Motif> deck(Rng rng) {
    List<Motif> deck = new ArrayList<>();
    for (String entry : Resources.entries("ascent/emblems.txt")) {
      List<String> words = List.of(entry.split(" +", -1));
      deck.add(new Motif(words.get(0), words.subList(1, words.size())));
    }
    int way = rng.sign();
    int size = rng.below(2);
    deck.addAll(
        List.of(
            pattern("Diamond", 11, (x, y) -> within(x + Math.abs(y - 5), 1 + size, 5)),
            pattern("Frames", 9, (x, y) -> everyOther(Math.max(x - 1 - size, Math.abs(y - 4)), 4)),
            pattern(
                "Chevrons",
                11,
                (x, y) -> stripe(y - (way > 0 ? x : 6 - x) / (1 + size), 3, 2 + size)),
            pattern(
                "Organ",
                9,
                (x, y) -> x % 2 == size && y >= (way > 0 ? x : 6 - x) / 2 ? y / 2 : GAP),
            pattern("Quilt", 8, (x, y) -> ((x + 1) / 2 + y / 2) % 2 == size ? y / 2 : GAP),
            pattern("Pyramid", 7, (x, y) -> within((way > 0 ? y : 6 - y) - x, 0, 6)),
            pattern(
                "Rainbow",
                9,
                (x, y) ->
                    within((int) Math.round(Numbers.length(x * 1.25, way > 0 ? 8 - y : y)), 5, 8)),
            pattern(
                "Waves",
                10,
                (x, y) ->
                    stripe(
                        y - 1 - way * (int) Math.round(StrictMath.cos(x * (0.9 + 0.4 * size))),
                        3 + size,
                        2)),
            pattern(
                "Saltire",
                11,
                (x, y) -> Math.abs(x - Math.abs(y - 5)) <= 1 ? (x + Math.abs(y - 5)) / 3 : GAP),
            pattern(
                "Gems",
                9,
                (x, y) ->
                    within(Math.abs(x - 4) + Math.abs(y - 4), size, 3)
                        + (x == 0 && y % 4 != 1 ? 1 : 0)),
            pattern("Lattice", 9, (x, y) -> y % 4 == 0 ? y / 4 : x % 3 == 2 * size ? 3 : GAP),
            pattern("Curtains", 9, (x, y) -> y == 0 ? 3 : within(x - (y + size) * 2 / 3, 0, 6))));
    return rng.shuffled(deck);
  }

  int height() {
    return rows.size();
  }

  /** So many columns from the middle, in that row. */
  int band(int fromMiddle, int row) {
    char symbol =
        row >= 0 && row < height() && fromMiddle < rows.get(row).length()
            ? rows.get(row).charAt(fromMiddle)
            : '.';
    return symbol == '.' ? GAP : symbol - '0';
  }

  private static Motif pattern(String name, int height, IntBinaryOperator band) {
    return new Motif(
        name,
        IntStream.range(0, height)
            .mapToObj(
                y ->
                    IntStream.range(0, HALF_WIDTH)
                        .map(x -> band.applyAsInt(x, y))
                        .mapToObj(each -> each == GAP ? "." : Integer.toString(each % BANDS))
                        .collect(Collectors.joining()))
            .toList());
  }

  private static int within(int distance, int least, int most) {
    return distance >= least && distance <= most ? distance - least : GAP;
  }

  private static int everyOther(int distance, int most) {
    return distance <= most && distance % 2 == 0 ? distance / 2 : GAP;
  }

  /** So many stripes, each two rows thick, that far apart. */
  private static int stripe(int row, int pitch, int count) {
    return row >= 0 && row < pitch * count && row % pitch < 2 ? row / pitch * 2 + row % pitch : GAP;
  }
}
