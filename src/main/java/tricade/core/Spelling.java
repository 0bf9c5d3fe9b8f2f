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

  /** How many letters are wrong, missing or added. Two that are swapped count as one slip. */
  private static int slips(String typed, String name) {
    String wanted = name.toLowerCase(Locale.ROOT);
    int[] twoAbove = {};
    int[] above = IntStream.rangeClosed(0, wanted.length()).toArray();
    for (int i = 0; i < typed.length(); i++) {
      int[] row = new int[above.length];
      row[0] = i + 1;
      for (int j = 0; j < wanted.length(); j++) {
        int replaced = above[j] + (typed.charAt(i) == wanted.charAt(j) ? 0 : 1);
        row[j + 1] = Math.min(replaced, Math.min(row[j], above[j + 1]) + 1);
        if (i > 0
            && j > 0
            && typed.charAt(i) == wanted.charAt(j - 1)
            && typed.charAt(i - 1) == wanted.charAt(j)) {
          row[j + 1] = Math.min(row[j + 1], twoAbove[j - 1] + 1);
        }
      }
      twoAbove = above;
      above = row;
    }
    return above[wanted.length()];
  }
}
