package tricade.core;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Guesses what a mistyped name was meant to be. */
public final class Spelling {
  private static final int MOST_SLIPS = 2;

  private Spelling() {}

  static Optional<String> nearest(String word, List<String> names) {
    return nearest(word, names, MOST_SLIPS);
  }

  public static Optional<String> nearest(String word, List<String> names, int mostSlips) {
    String typed = word.toLowerCase(Locale.ROOT);
    return names.stream()
        .filter(name -> Math.abs(name.length() - typed.length()) <= mostSlips)
        .filter(name -> slips(typed, name) <= Math.min(mostSlips, name.length() / 2))
        .min(Comparator.comparingInt(name -> slips(typed, name)));
  }

  /** Levenshtein distance. */
  private static int slips(String typed, String name) {
    int[] above = IntStream.rangeClosed(0, name.length()).toArray();
    for (int i = 0; i < typed.length(); i++) {
      int[] row = new int[above.length];
      row[0] = i + 1;
      for (int j = 0; j < name.length(); j++) {
        int replaced =
            above[j] + (typed.charAt(i) == Character.toLowerCase(name.charAt(j)) ? 0 : 1);
        row[j + 1] = Math.min(replaced, Math.min(row[j], above[j + 1]) + 1);
      }
      above = row;
    }
    return above[name.length()];
  }
}
