package tricade.play;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tricade.core.Controls;
import tricade.core.Snapshot;

/**
 * All that was done to a world since a snapshot of it. Doing the same to a world restored from that
 * snapshot leads to the same state. Entries are packed as bytes: an hour by mouse takes about 4 MB.
 */
public final class RunLog {
  /** One thing that was done. */
  public sealed interface Entry {
    /** A tick passed, with these controls. */
    record Tick(List<Controls> players) implements Entry {}

    /** A command was carried out after so many ticks of the log. */
    record Command(int tick, List<String> words) implements Entry {}
  }

  private static final int MOST_BYTES = 8 << 20;

  /** Each player's tick is a byte of these flags, then only the numbers that have changed. */
  private static final int NUMBERS = 4;

  private static final int FIRE_HELD = 1 << NUMBERS;
  private static final int FIRE_PRESSED = FIRE_HELD << 1;
  private static final int LAST_PLAYER = FIRE_PRESSED << 1;
  private static final int SPECIAL = LAST_PLAYER << 1;

  private static final int MOST_BYTES_A_PLAYER = 1 + NUMBERS * Double.BYTES;

  private final Snapshot start;
  private final List<Entry.Command> commands = new ArrayList<>();
  private ByteBuffer input = ByteBuffer.allocate(4096);
  private List<Controls> previous = List.of();
  private int ticks;

  RunLog(Snapshot start) {
    this.start = start;
  }

  public Snapshot start() {
    return start;
  }

  /** Whether it is time to begin a new log, so that a run without end does not fill the memory. */
  boolean full() {
    return input.position() + 64L * commands.size() > MOST_BYTES - 4096;
  }

  void addTick(List<Controls> players) {
    if (input.remaining() < players.size() * MOST_BYTES_A_PLAYER) {
      input = ByteBuffer.allocate(2 * input.capacity()).put(input.flip());
    }
    for (int player = 0; player < players.size(); player++) {
      Controls controls = players.get(player);
      double[] now = numbers(controls);
      double[] before = numbersBefore(previous, player);
      int flagsAt = input.position();
      int flags =
          (controls.fireHeld() ? FIRE_HELD : 0)
              | (controls.firePressed() ? FIRE_PRESSED : 0)
              | (controls.special() ? SPECIAL : 0)
              | (player == players.size() - 1 ? LAST_PLAYER : 0);
      input.position(flagsAt + 1);
      for (int i = 0; i < NUMBERS; i++) {
        if (Double.compare(now[i], before[i]) != 0) {
          flags |= 1 << i;
          input.putDouble(now[i]);
        }
      }
      input.put(flagsAt, (byte) flags);
    }
    previous = players;
    ticks++;
  }

  void addCommand(List<String> words) {
    commands.add(new Entry.Command(ticks, List.copyOf(words)));
  }

  /** Hands over the entries in the order in which they happened. */
  public void forEach(Consumer<Entry> reader) {
    ByteBuffer bytes = input.duplicate().flip();
    List<Controls> players = List.of();
    int nextCommand = 0;
    for (int tick = 0; tick <= ticks; tick++) {
      while (nextCommand < commands.size() && commands.get(nextCommand).tick() == tick) {
        reader.accept(commands.get(nextCommand++));
      }
      if (tick < ticks) {
        players = readTick(bytes, players);
        reader.accept(new Entry.Tick(players));
      }
    }
  }

  private static List<Controls> readTick(ByteBuffer bytes, List<Controls> before) {
    List<Controls> players = new ArrayList<>();
    int flags;
    do {
      flags = bytes.get();
      double[] numbers = numbersBefore(before, players.size());
      for (int i = 0; i < NUMBERS; i++) {
        numbers[i] = (flags & (1 << i)) == 0 ? numbers[i] : bytes.getDouble();
      }
      players.add(
          new Controls(
              numbers[0],
              numbers[1],
              (flags & FIRE_HELD) != 0,
              (flags & FIRE_PRESSED) != 0,
              numbers[2],
              numbers[3],
              (flags & SPECIAL) != 0));
    } while ((flags & LAST_PLAYER) == 0);
    return players;
  }

  private static double[] numbersBefore(List<Controls> before, int player) {
    return numbers(player < before.size() ? before.get(player) : Controls.NONE);
  }

  private static double[] numbers(Controls controls) {
    return new double[] {controls.x(), controls.y(), controls.pointerX(), controls.pointerTravel()};
  }
}
