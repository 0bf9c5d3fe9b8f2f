package tricade.play.log;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/**
 * All that was done to a world in one run. The last half minute has a snapshot for every second, so
 * that any tick of it can be reached at once; what is older is kept in segments.
 */
public final class RunLog {
  public static final int REWIND_TICKS = Ticks.of(30);
  private static final int SECONDS_A_SEGMENT = Segment.MOST_TICKS / Ticks.PER_SECOND;

  /**
   * Over four hours of play. Beyond it the oldest part goes, so that a run without end cannot fill
   * the memory.
   */
  private static final int MOST_BYTES = 12 << 20;

  /** A script can give any number of commands in one tick. */
  private static final int MOST_ENTRIES_A_SECOND = 2000;

  /** The states of the world and its bots. */
  public record State(Snapshot world, Snapshot bots) {}

  /** A state, and what has to be done to it to reach a later tick. */
  public record Route(State from, List<Entry> entries) {}

  private static final class Second {
    final State start;
    final List<Entry> entries = new ArrayList<>();
    final List<Mark> marks = new ArrayList<>();
    int ticks;

    Second(State start) {
      this.start = start;
    }

    /** Once for each kind: a script can begin thousands of levels in one tick. */
    void mark(Mark.Kind kind) {
      if (marks.stream().noneMatch(mark -> mark.kind() == kind)) {
        marks.add(new Mark(ticks, kind));
      }
    }
  }

  private final List<Segment> older = new ArrayList<>();
  private final List<Second> recent = new ArrayList<>();

  /** How many of the older segments have been compressed, and their size. */
  private int compressed;

  private long bytes;
  private int reach;

  /** It goes on from those segments, which may be none. */
  public RunLog(List<Segment> earlier, State now) {
    older.addAll(earlier);
    recent.add(new Second(now));
  }

  /**
   * To be called before each change to the world, while the supplier still gives the state before
   * it.
   */
  public void beforeChange(Supplier<State> now) {
    if (last().ticks < Ticks.PER_SECOND && last().entries.size() < MOST_ENTRIES_A_SECOND) {
      return;
    }
    recent.add(new Second(now.get()));
    if (recent.size() > REWIND_TICKS / Ticks.PER_SECOND + SECONDS_A_SEGMENT) {
      List<Second> oldest = recent.subList(0, SECONDS_A_SEGMENT);
      older.add(joined(oldest));
      oldest.clear();
      limitMemory();
    }
  }

  public void addTick(List<Controls> players, List<Event> events) {
    Second second = last();
    second.entries.add(new Entry.Tick(players));
    second.ticks++;
    reach = Math.min(REWIND_TICKS, reach + 1);
    for (Event event : events) {
      if (event.kind().opensLevel() || event.kind().costsLife()) {
        second.mark(event.kind().opensLevel() ? Mark.Kind.LEVEL : Mark.Kind.DEATH);
      }
    }
  }

  public void addCommand(List<String> words) {
    last().entries.add(new Entry.Order(List.copyOf(words)));
  }

  /** How many ticks can be taken back. */
  public int reach() {
    return Math.min(reach, recent.stream().mapToInt(second -> second.ticks).sum());
  }

  /**
   * Forgets that many ticks, within its reach, with the commands since; and says how to get to the
   * state before them.
   */
  public Route takeBack(int ticks) {
    reach -= ticks;
    for (int left = ticks; left > 0; ) {
      Second second = last();
      if (second.entries.isEmpty()) {
        recent.remove(recent.size() - 1);
      } else if (second.entries.remove(second.entries.size() - 1) instanceof Entry.Tick) {
        second.ticks--;
        left--;
      }
    }
    Second second = last();
    second.marks.removeIf(mark -> mark.tick() > second.ticks);
    return new Route(second.start, List.copyOf(second.entries));
  }

  /** The run so far. Nothing done later changes these. */
  public List<Segment> segments() {
    List<Segment> all = new ArrayList<>(older);
    for (int first = 0; first < recent.size(); first += SECONDS_A_SEGMENT) {
      all.add(joined(recent.subList(first, Math.min(recent.size(), first + SECONDS_A_SEGMENT))));
    }
    return all;
  }

  private Second last() {
    return recent.get(recent.size() - 1);
  }

  /**
   * The newest is left for autosave's thread, which has nearly always compressed the rest already.
   */
  private void limitMemory() {
    for (; compressed < older.size() - 1; compressed++) {
      bytes += older.get(compressed).packed().length;
    }
    for (; bytes > MOST_BYTES; compressed--) {
      bytes -= older.remove(0).packed().length;
    }
  }

  private static Segment joined(List<Second> seconds) {
    List<Entry> entries = new ArrayList<>();
    List<Mark> marks = new ArrayList<>();
    int ticks = 0;
    for (Second second : seconds) {
      for (Mark mark : second.marks) {
        marks.add(new Mark(ticks + mark.tick(), mark.kind()));
      }
      entries.addAll(second.entries);
      ticks += second.ticks;
    }
    return new Segment(new Segment.Content(seconds.get(0).start.world(), entries), marks);
  }
}
