package tricade.play.replay;

import static tricade.language.Messages.msgn;

import java.util.List;
import java.util.Optional;
import tricade.core.BadInput;
import tricade.play.log.Entry;
import tricade.play.log.Segment;
import tricade.play.log.Unpacker;
import tricade.play.run.Standing;

/**
 * The limits on a replay as a whole, for reading and for writing. Commands compress to almost
 * nothing, so without a limit a small file could take minutes to play.
 */
final class ReplayLimits {
  /** One segment of a run's log holds no more than this, so the latest segment always fits. */
  private static final int BASE_COMMANDS = 20_000;

  private static final int COMMANDS_A_TICK = 5;

  /** Each takes three of the values that {@link Unpacker} allows a header. */
  private static final int MOST_SEGMENTS_AND_MARKS = 25_000;

  private ReplayLimits() {}

  /**
   * Throws a {@link BadReplay} if there are too many commands. A damaged segment is passed over,
   * since the replay can still be watched up to there.
   */
  static void check(List<Segment> segments) {
    long ticksToCome = segments.stream().mapToLong(Segment::ticks).sum();
    long excess = 0;
    for (Segment segment : segments) {
      ticksToCome -= segment.ticks();
      excess += excess(segment).orElse(0);
      if (excess > BASE_COMMANDS + COMMANDS_A_TICK * ticksToCome) {
        throw new BadReplay(
            subject ->
                msgn(
                    // Translators: %2$s is a file's name.
                    "%2$s is over the limit of %1$,d command and %3$d more for each tick",
                    "%2$s is over the limit of %1$,d commands and %3$d more for each tick",
                    BASE_COMMANDS,
                    subject,
                    COMMANDS_A_TICK));
      }
    }
  }

  /**
   * The longest end of a log that can be read back as a replay. Only the console gives enough
   * commands to matter, so any other log is spared the unpacking.
   */
  static List<Segment> latestThatFit(List<Segment> log, Standing standing) {
    int first = log.size();
    long excess = 0;
    int outlines = 0;
    for (int index = log.size() - 1; index >= 0; index--) {
      Segment segment = log.get(index);
      Optional<Integer> own =
          standing == Standing.CHANGED_BY_CONSOLE ? excess(segment) : Optional.of(0);
      outlines += 1 + segment.marks().size();
      if (own.isEmpty() || outlines > MOST_SEGMENTS_AND_MARKS) {
        break;
      }
      excess += own.get();
      first = excess <= BASE_COMMANDS ? index : first;
    }
    return log.subList(first, log.size());
  }

  /** Its commands less those that its ticks allow; empty if its bytes cannot be read back. */
  private static Optional<Integer> excess(Segment segment) {
    try {
      return Optional.of(
          Unpacker.unpack(segment.packed()).entries().stream()
              .mapToInt(entry -> entry instanceof Entry.Order ? 1 : -COMMANDS_A_TICK)
              .sum());
    } catch (BadInput unreadable) {
      return Optional.empty();
    }
  }
}
