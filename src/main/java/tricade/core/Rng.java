package tricade.core;

import java.util.ArrayList;
import java.util.List;

/** Seeded random numbers (SplitMix64). Unlike the JDK's generators, its state can be saved. */
public final class Rng {
  private long state;

  public Rng(long seed) {
    state = seed;
  }

  /** A seed that carries on from here. */
  public long state() {
    return state;
  }

  /** Goes on from a {@link #state}. */
  public void restore(long saved) {
    state = saved;
  }

  /** From 0 up to, but not including, 1. */
  public double fraction() {
    state += 0x9E3779B97F4A7C15L;
    long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return ((bits ^ (bits >>> 31)) >>> 11) * 0x1.0p-53;
  }

  public int below(int limit) {
    return (int) (fraction() * limit);
  }

  public double between(double min, double max) {
    return min + fraction() * (max - min);
  }

  public boolean chance(double probability) {
    return fraction() < probability;
  }

  public int sign() {
    return chance(0.5) ? 1 : -1;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** The same things in a random order. */
  public <T> List<T> shuffled(List<T> things) {
    List<T> left = new ArrayList<>(things);
    List<T> drawn = new ArrayList<>();
    while (!left.isEmpty()) {
      drawn.add(left.remove(below(left.size())));
    }
    return List.copyOf(drawn);
  }
}
