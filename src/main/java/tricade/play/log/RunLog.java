package tricade.play.log;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Skill;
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

  /** An entry, with the skill at which the bots played its tick; null if they did not. */
  public record Step(Entry entry, @Nullable Skill bots) {}

  /** A state, and what has to be done to it to reach a later tick. */
  public record Route(State from, List<Step> steps) {}

  /** An index among the recent seconds, and one among that second's steps. */
  private record Place(int second, int step) {}

  private static final class Second {
    final State start;
    final List<Step> steps = new ArrayList<>();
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
    if (last().ticks < Ticks.PER_SECOND && last().steps.size() < MOST_ENTRIES_A_SECOND) {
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

  public void addTick(List<Controls> players, @Nullable Skill bots, List<Event> events) {
    Second second = last();
    second.steps.add(new Step(new Entry.Tick(players), bots));
    second.ticks++;
    reach = Math.min(REWIND_TICKS, reach + 1);
    for (Event event : events) {
      if (event.kind().opensLevel() || event.kind().costsLife()) {
        second.mark(event.kind().opensLevel() ? Mark.Kind.LEVEL : Mark.Kind.DEATH);
      }
    }
  }

  public void addCommand(List<String> words) {
    last().steps.add(new Step(new Entry.Order(List.copyOf(words)), null));
  }

  /** How many ticks can be taken back. */
  public int reach() {
    return Math.min(reach, recent.stream().mapToInt(second -> second.ticks).sum());
  }

  /** How to get to the state of that many ticks ago: at least one, and within its reach. */
  public Route routeBack(int ticks) {
    Place place = find(ticks);
    Second second = recent.get(place.second());
    return new Route(second.start, List.copyOf(second.steps.subList(0, place.step())));
  }

  /** Forgets the ticks that {@link #routeBack} leaves out, with the commands since. */
  public void takeBack(int ticks) {
    Place place = find(ticks);
    reach -= ticks;
    recent.subList(place.second() + 1, recent.size()).clear();
    Second second = last();
    second.steps.subList(place.step(), second.steps.size()).clear();
    second.ticks =
        (int) second.steps.stream().filter(step -> step.entry() instanceof Entry.Tick).count();
    second.marks.removeIf(mark -> mark.tick() > second.ticks);
  }

  /** The run so far. Nothing done later changes these. */
  public List<Segment> segments() {
    List<Segment> all = new ArrayList<>(older);
    for (int first = 0; first < recent.size(); first += SECONDS_A_SEGMENT) {
      all.add(joined(recent.subList(first, Math.min(recent.size(), first + SECONDS_A_SEGMENT))));
    }
    return all;
  }

  /** Where the tick stands that was that many ago, 1 being the last. */
  private Place find(int ticksAgo) {
    int left = ticksAgo;
    int second = recent.size() - 1;
    for (; recent.get(second).ticks < left; second--) {
      left -= recent.get(second).ticks;
    }
    List<Step> steps = recent.get(second).steps;
    int step = steps.size();
    while (left > 0) {
      step--;
      left -= steps.get(step).entry() instanceof Entry.Tick ? 1 : 0;
    }
    return new Place(second, step);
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
      second.steps.forEach(step -> entries.add(step.entry()));
      ticks += second.ticks;
    }
    return new Segment(new Segment.Content(seconds.get(0).start.world(), entries), marks);
  }
}
