package tricade.bricks.level;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.List;
import tricade.content.Lines;
import tricade.content.Problem;
import tricade.content.Spot;
import tricade.language.Message;

/** Finds faults in a level's design. {@code check} and the editor both show these. */
public final class LevelCheck {
  /** The kinds of item in a level's {@link Lines}. */
  public static final String BRICK_ROWS = "bricks";

  public static final String CAPSULE_ROWS = "capsules";

  private LevelCheck() {}

  public static List<Problem> inspect(Level level, Lines lines) {
    if (level.rules().arena()) {
      return inspectArena(level, lines);
    }
    Layout layout = level.layout();
    List<Problem> findings = new ArrayList<>();
    if (!level.hasSomethingToBreak()) {
      findings.add(
          Problem.warning(lines.heading(), msg("nothing to break: the level ends at once")));
    }
    Reachability reach = new Reachability(level);
    List<Spot> sealed = sealed(level, reach);
    report(
        findings,
        sealed,
        lines,
        BRICK_ROWS,
        msgn("no ball can reach %d brick", "no ball can reach %d bricks", sealed.size()));
    Message boss = level.rules().boss().label();
    BossPlace place = level.bossPlace();
    BossSetup asked = level.rules().bossSetup();
    if (level.rules().hasBoss()
        && (place.across() != asked.across() || place.down() != asked.down())) {
      findings.add(
          Problem.warning(
              lines.heading(),
              msg(
                  // Translators: %1$s is the name of a boss, in the nominative: put the word "boss"
                  // before it.
                  "the %1$s has no room there, and stands at boss_x %2$d, boss_y %3$d",
                  boss, place.across(), place.down())));
    }
    if (level.rules().hasBoss() && !reach.reaches(place)) {
      // Translators: %s is the name of a boss, in the nominative: put the word "boss" before it.
      findings.add(Problem.warning(lines.heading(), msg("no ball can reach the %s", boss)));
    }
    List<Spot> hidden = layout.bricks(brick -> true).stream().filter(place::hides).toList();
    report(
        findings,
        hidden,
        lines,
        BRICK_ROWS,
        // Translators: %2$s is the name of a boss, in the nominative: put the word "boss" before
        // it.
        msgn("the %2$s hides %1$d brick", "the %2$s hides %1$d bricks", hidden.size(), boss));
    List<Spot> stuck =
        layout.where(cell -> cell.capsule() != null).stream()
            .filter(spot -> !reach.breaks(spot))
            .toList();
    report(
        findings,
        stuck,
        lines,
        CAPSULE_ROWS,
        msgn("%d capsule can never fall", "%d capsules can never fall", stuck.size()));
    return findings;
  }

  /** Whether something that has to be broken is walled in. */
  public static boolean isSealed(Level level) {
    Reachability reach = new Reachability(level);
    return level.rules().hasBoss()
        ? !reach.reaches(level.bossPlace())
        : !sealed(level, reach).isEmpty();
  }

  /** In a duel no brick has to go, so none can be out of reach. */
  private static List<Problem> inspectArena(Level level, Lines lines) {
    Layout layout = level.layout();
    List<Problem> findings = new ArrayList<>();
    if (layout.columns() > DuelRules.COLUMNS) {
      findings.add(
          Problem.warning(
              lines.heading(),
              msgn(
                  "an arena has room for %d column: the outer two are left out",
                  "an arena has room for %d columns: the outer two are left out",
                  DuelRules.COLUMNS)));
    }
    if (level.rules().hasBoss()) {
      findings.add(Problem.warning(lines.heading(), msg("an arena has no boss: it is left out")));
    }
    List<Spot> odd =
        layout.where(
            cell -> cell.capsule() != null && !DuelRules.CAPSULES.containsKey(cell.capsule()));
    report(
        findings,
        odd,
        lines,
        CAPSULE_ROWS,
        msgn(
            "a duel has no use for %d capsule: each becomes a random one",
            "a duel has no use for %d capsules: each becomes a random one", odd.size()));
    int nearLeft =
        layout.bricks(brick -> true).stream()
            .mapToInt(spot -> spot.row() < Layout.ROWS / 2 ? 1 : 0)
            .sum();
    int nearRight = layout.brickCount() - nearLeft;
    if (Math.abs(nearLeft - nearRight) > Math.max(4, layout.brickCount() / 4)) {
      findings.add(
          Problem.warning(
              lines.heading(),
              msgn(
                  "the arena is lopsided: its top half (the left player's) has %1$d brick, and its bottom half %2$d",
                  "the arena is lopsided: its top half (the left player's) has %1$d bricks, and its bottom half %2$d",
                  nearLeft,
                  nearRight)));
    }
    return findings;
  }

  /** Beside a boss no brick has to go. */
  private static List<Spot> sealed(Level level, Reachability reach) {
    return level.rules().hasBoss()
        ? List.of()
        : level.layout().bricks(Brick::required).stream()
            .filter(spot -> !reach.breaks(spot))
            .toList();
  }

  private static void report(
      List<Problem> findings, List<Spot> cells, Lines lines, String grid, Message cause) {
    if (!cells.isEmpty()) {
      Spot first = cells.get(0);
      int line = lines.of(grid, first.row());
      int row = first.row() + 1;
      int column = first.column() + 1;
      Message placed =
          cells.size() > 1
              // Translators: %1$s is a whole warning about several cells.
              ? msg("%1$s (first at row %2$d, column %3$d)", cause, row, column)
              // Translators: %1$s is a whole warning about one cell.
              : msg("%1$s (row %2$d, column %3$d)", cause, row, column);
      findings.add(new Problem(Problem.Severity.WARNING, line, placed, cells));
    }
  }
}
