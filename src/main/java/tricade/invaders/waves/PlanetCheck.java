package tricade.invaders.waves;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tricade.content.Lines;
import tricade.content.Problem;
import tricade.content.flight.Curves;
import tricade.content.flight.FlightPath;
import tricade.content.shooter.Difficulties;
import tricade.core.Numbers;
import tricade.core.Text;
import tricade.core.Ticks;
import tricade.language.Message;

/** Faults of a world's design, found without playing it. */
final class PlanetCheck {
  private static final int LONGEST_SILENCE = Ticks.of(10);

  /**
   * Groups move, and may pass through each other; a fault is one that shows at all of these ticks.
   */
  private static final List<Integer> MOMENTS = List.of(0, 97, 211, 380);

  /** Two aliens this near each other look like one. */
  private static final int OVERLAP = 20;

  /** An alien's place at each of the moments. */
  private record Slot(int line, Difficulties on, List<FlightPath.Point> places) {
    boolean overlaps(Slot other) {
      for (int moment = 0; moment < places.size(); moment++) {
        if (places.get(moment).distanceTo(other.places.get(moment)) >= OVERLAP) {
          return false;
        }
      }
      return on.meet(other.on);
    }
  }

  private final Lines lines;
  private final Curves curves;
  private final List<Problem> problems = new ArrayList<>();

  /** How many groups come before the set that is being inspected. */
  private int groupsBefore;

  private PlanetCheck(Planet planet, Lines lines) {
    this.lines = lines;
    curves = new Curves(planet.definitions()::path);
  }

  static List<Problem> inspect(Planet planet, Lines lines) {
    PlanetCheck check = new PlanetCheck(planet, lines);
    for (Wave wave : planet.waves()) {
      for (int set = 0; set < wave.sets().size(); set++) {
        check.inspect(wave.sets().get(set), wave.bonusSets().contains(set));
      }
    }
    return check.problems.stream().distinct().toList();
  }

  /** Those of a bonus round never take their places. */
  private void inspect(List<Group> set, boolean bonus) {
    List<Slot> slots = new ArrayList<>();
    for (int index = 0; index < set.size() && !bonus; index++) {
      inspect(set.get(index), lineOf(index), slots);
    }
    findSilences(set);
    groupsBefore += set.size();
  }

  /** The slots are those of the set's earlier groups, to which it adds its own. */
  private void inspect(Group group, int line, List<Slot> slots) {
    int outside = 0;
    Optional<Slot> overlapped = Optional.empty();
    for (int index = 0; index < group.count(); index++) {
      int member = index;
      if (MOMENTS.stream().noneMatch(tick -> group.isInField(member, tick))) {
        outside++;
      } else {
        Slot slot =
            new Slot(
                line, group.on(), MOMENTS.stream().map(tick -> group.place(member, tick)).toList());
        overlapped = overlapped.or(() -> slots.stream().filter(slot::overlaps).findFirst());
        slots.add(slot);
      }
    }
    if (outside > 0) {
      warn(line, offScreen(group, outside));
    }
    if (slots.stream()
        .anyMatch(
            slot ->
                slot.line() == line
                    && slot.places().stream().allMatch(place -> place.y() > Group.LOWEST_FAIR))) {
      warn(
          line,
          msg(
              "these aliens stand so near the ships that they can hardly be shot; keep y under %d",
              Group.LOWEST_FAIR));
    }
    overlapped.ifPresent(
        other ->
            warn(
                line,
                other.line() == line
                    ?
                    // Translators: size is a keyword, and stays as it is.
                    msg("these aliens overlap each other; raise size, or move them apart")
                    : msg("these aliens overlap those of line %d", other.line())));
  }

  private static Message offScreen(Group group, int outside) {
    Message field =
        msg(
            // Translators: Where aliens can stand, from edge to edge.
            "the field is x %1$s to %2$s, y %3$s to %4$s",
            Numbers.plain(Group.ACROSS.min()),
            Numbers.plain(Group.ACROSS.max()),
            Numbers.plain(Group.DOWN.min()),
            Numbers.plain(Group.DOWN.max()));
    return Text.joined(
        "; ",
        List.of(
            outside == group.count()
                ? msg("these aliens would never come on screen, so the game holds them at the edge")
                : msgn(
                    "%1$d of these %2$d aliens would never come on screen, so the game holds them at the edge",
                    "%1$d of these %2$d aliens would never come on screen, so the game holds them at the edge",
                    outside,
                    group.count()),
            field));
  }

  /** The player may well have shot all that has arrived, so only what is flying in counts. */
  private void findSilences(List<Group> set) {
    int busyUntil = 0;
    for (int index :
        IntStream.range(0, set.size())
            .boxed()
            .sorted(Comparator.comparingInt(each -> set.get(each).delay()))
            .toList()) {
      Group group = set.get(index);
      if (group.delay() - busyUntil > LONGEST_SILENCE) {
        warn(
            lineOf(index),
            msg(
                "a silence of %d s comes before this group; lower its delay",
                Ticks.wholeSeconds(group.delay() - busyUntil)));
      }
      busyUntil =
          Math.max(
              busyUntil,
              group.setsOut(group.count() - 1)
                  + (int) (curves.of(group.entry()).length() / Group.ENTRY_SPEED));
    }
  }

  private int lineOf(int indexInSet) {
    return lines.of(PlanetBody.GROUP, groupsBefore + indexInSet);
  }

  private void warn(int line, Message cause) {
    problems.add(Problem.warning(line, cause));
  }
}
