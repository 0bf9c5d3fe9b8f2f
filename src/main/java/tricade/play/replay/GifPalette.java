package tricade.play.replay;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The colours for a series of pictures. A colour always becomes the same one of them, without
 * dithering, so what stands still in the game stands still in the GIF.
 */
final class GifPalette {
  /** Colours that agree in the upper six bits of each channel share a cell, and count as one. */
  private static final int CELLS = 1 << 18;

  private static final int CHANNELS = 3;

  /**
   * Grain is a run of at most so many pixels, within this squared distance of the colour before.
   */
  private static final int GRAIN_PIXELS = 3;

  private static final int GRAIN_DISTANCE = 16 * 16;

  private final int[] colours;

  /** For each cell, the index of the nearest colour plus one; 0 until it is needed. */
  private final byte[] nearest = new byte[CELLS];

  private final boolean smooth;

  private GifPalette(int[] colours, boolean smooth) {
    this.smooth = smooth;
    this.colours = colours;
  }

  /** For each pixel the number of its colour, from 1 and unsigned. */
  byte[] numbers(int[] pixels) {
    byte[] numbers = new byte[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      int cell = cell(pixels[i]);
      if (nearest[cell] == 0) {
        nearest[cell] = (byte) (nearestTo(pixels[i]) + 1);
      }
      numbers[i] = nearest[cell];
    }
    if (smooth) {
      removeGrain(numbers);
    }
    return numbers;
  }

  int colour(byte number) {
    return colours[Byte.toUnsignedInt(number) - 1];
  }

  /** Grain in ground that scrolls is most of a GIF's bytes, and fewer colours hardly reduce it. */
  private void removeGrain(byte[] numbers) {
    for (int start = 1, end; start < numbers.length; start = end) {
      end = start + 1;
      while (end < numbers.length && numbers[end] == numbers[start]) {
        end++;
      }
      if (end - start <= GRAIN_PIXELS
          && distance(colour(numbers[start]), colour(numbers[start - 1])) < GRAIN_DISTANCE) {
        Arrays.fill(numbers, start, end, numbers[start - 1]);
      }
    }
  }

  private int nearestTo(int colour) {
    int best = 0;
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < colours.length; i++) {
      int distance = distance(colour, colours[i]);
      if (distance < least) {
        least = distance;
        best = i;
      }
    }
    return best;
  }

  /** Squared. */
  private static int distance(int one, int other) {
    int distance = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
      int difference = level(one, channel) - level(other, channel);
      distance += difference * difference;
    }
    return distance;
  }

  private static int cell(int colour) {
    return ((colour >> 6) & 0x3f000) | ((colour >> 4) & 0xfc0) | ((colour >> 2) & 0x3f);
  }

  private static int level(int colour, int channel) {
    return (colour >> (8 * channel)) & 0xff;
  }

  /** Counts the colours of pictures, to choose a palette for them. */
  static final class Counter {
    private final int[] counts = new int[CELLS];
    private final int[] examples = new int[CELLS];

    void add(int[] pixels) {
      for (int pixel : pixels) {
        int cell = cell(pixel);
        counts[cell]++;
        examples[cell] = pixel;
      }
    }

    /** Splits the most varied group of colours until there are enough. */
    GifPalette palette(GifQuality quality) {
      PriorityQueue<Group> groups =
          new PriorityQueue<>(Comparator.comparingDouble(Group::spread).reversed());
      // By the root of their counts, or the backdrop would take all the colours from the sprites.
      groups.add(
          Group.of(
              IntStream.range(0, CELLS)
                  .filter(cell -> counts[cell] > 0)
                  .mapToObj(cell -> new Shade(examples[cell], Math.sqrt(counts[cell])))
                  .toList()));
      while (groups.size() < quality.colours() - 1 && groups.element().shades().size() > 1) {
        groups.addAll(groups.remove().halves());
      }
      return new GifPalette(groups.stream().mapToInt(Group::colour).toArray(), quality.smooth());
    }
  }

  private record Shade(int colour, double weight) {}

  /**
   * Shades with their mean colour. They vary most in that channel, by that spread about that
   * middle.
   */
  private record Group(List<Shade> shades, int colour, int channel, double middle, double spread) {
    static Group of(List<Shade> shades) {
      double total = shades.stream().mapToDouble(Shade::weight).sum();
      int colour = 0;
      int widest = 0;
      double middle = 0;
      double most = -1;
      for (int channel = 0; channel < CHANNELS; channel++) {
        double mean = 0;
        for (Shade shade : shades) {
          mean += shade.weight() * level(shade.colour(), channel) / total;
        }
        double spread = 0;
        for (Shade shade : shades) {
          double difference = level(shade.colour(), channel) - mean;
          spread += shade.weight() * difference * difference;
        }
        colour |= (int) Math.round(mean) << (8 * channel);
        if (spread > most) {
          most = spread;
          widest = channel;
          middle = mean;
        }
      }
      return new Group(shades, colour, widest, middle, most);
    }

    List<Group> halves() {
      Map<Boolean, List<Shade>> sides =
          shades.stream()
              .collect(Collectors.partitioningBy(shade -> level(shade.colour(), channel) < middle));
      return sides.values().stream().map(Group::of).toList();
    }
  }
}
