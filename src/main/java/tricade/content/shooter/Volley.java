package tricade.content.shooter;

import java.util.List;
import java.util.stream.IntStream;
import tricade.content.flight.LineReader;
import tricade.content.flight.LineWriter;
import tricade.content.flight.Setting;

/**
 * How many things leave at once, and how they spread.
 *
 * @param grow how many more each volley has than the one before
 * @param fan the gap between neighbours, in whatever unit the pattern steers by
 */
public record Volley(int count, int grow, double fan) {
  public static final Volley SINGLE = new Volley(1, 0, 0);
  private static final int MOST = 100;
  private static final Setting<Integer> COUNT = Setting.whole("count", 1, MOST, 1);
  private static final Setting<Integer> GROW = Setting.whole("grow", -MOST, MOST, 0);
  private static final Setting<Double> FAN = Setting.number("fan", 0, 360, 15);

  /** The size of that volley, counted from 0. */
  public int size(int number) {
    return (int) Math.max(0, Math.min(MOST, count + (long) grow * number));
  }

  /** How far each of that volley is from its middle. */
  public List<Double> offsets(int number) {
    int size = size(number);
    return IntStream.range(0, size).mapToObj(i -> (i - (size - 1) / 2.0) * fan).toList();
  }

  public static Volley read(LineReader line) {
    return new Volley(line.get(COUNT), line.get(GROW), line.get(FAN));
  }

  public LineWriter write(LineWriter line) {
    return line.put(COUNT, count).put(GROW, grow).put(FAN, fan);
  }
}
