package tricade.bricks.level;

import java.util.ArrayList;
import java.util.List;
import tricade.content.Lines;
import tricade.content.Problem;
import tricade.content.Spot;
import tricade.core.Ids;
import tricade.core.Numbers;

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
      findings.add(Problem.warning(lines.heading(), "nothing to break: the level ends at once"));
    }
    Reachability reach = new Reachability(level);
    List<Spot> sealed = sealed(level, reach);
    report(
        findings,
        sealed,
        lines,
        BRICK_ROWS,
        "no ball can reach " + Numbers.count(sealed.size(), "brick"));
    BossKind boss = level.rules().boss();
    BossPlace place = level.bossPlace();
    BossSetup asked = level.rules().bossSetup();
    if (level.rules().hasBoss()
        && (place.across() != asked.across() || place.down() != asked.down())) {
      findings.add(
          Problem.warning(
              lines.heading(),
              "the "
                  + Ids.label(boss)
                  + " has no room there, and stands at boss_x "
                  + place.across()
                  + ", boss_y "
                  + place.down()));
    }
    if (level.rules().hasBoss() && !reach.reaches(place)) {
      findings.add(Problem.warning(lines.heading(), "no ball can reach the " + Ids.label(boss)));
    }
    List<Spot> hidden = layout.bricks(brick -> true).stream().filter(place::hides).toList();
    report(
        findings,
        hidden,
        lines,
        BRICK_ROWS,
        "the " + Ids.label(boss) + " hides " + Numbers.count(hidden.size(), "brick"));
    List<Spot> stuck =
        layout.where(cell -> cell.capsule() != null).stream()
            .filter(spot -> !reach.breaks(spot))
            .toList();
    report(
        findings,
        stuck,
        lines,
        CAPSULE_ROWS,
        Numbers.count(stuck.size(), "capsule") + " can never fall");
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
              "an arena has room for "
                  + DuelRules.COLUMNS
                  + " columns: the outer two are left out"));
    }
    if (level.rules().hasBoss()) {
      findings.add(Problem.warning(lines.heading(), "an arena has no boss: it is left out"));
    }
    List<Spot> odd =
        layout.where(
            cell -> cell.capsule() != null && !DuelRules.CAPSULES.containsKey(cell.capsule()));
    report(
        findings,
        odd,
        lines,
        CAPSULE_ROWS,
        "a duel has no use for "
            + Numbers.count(odd.size(), "capsule")
            + ": each becomes a random one");
    int nearLeft =
        layout.bricks(brick -> true).stream()
            .mapToInt(spot -> spot.row() < Layout.ROWS / 2 ? 1 : 0)
            .sum();
    int nearRight = layout.brickCount() - nearLeft;
    if (Math.abs(nearLeft - nearRight) > Math.max(4, layout.brickCount() / 4)) {
      findings.add(
          Problem.warning(
              lines.heading(),
              "the arena is lopsided: its top half (the left player's) has "
                  + Numbers.count(nearLeft, "brick")
                  + ", and its bottom half "
                  + nearRight));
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
      List<Problem> findings, List<Spot> cells, Lines lines, String grid, String cause) {
    if (!cells.isEmpty()) {
      Spot first = cells.get(0);
      int line = lines.of(grid, first.row());
      String place =
          " ("
              + (cells.size() > 1 ? "first at " : "")
              + "row "
              + (first.row() + 1)
              + ", column "
              + (first.column() + 1)
              + ")";
      findings.add(new Problem(Problem.Severity.WARNING, line, cause + place, cells));
    }
  }
}
