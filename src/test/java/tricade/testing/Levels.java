package tricade.testing;

import tricade.bricks.level.Background;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Cell;
import tricade.bricks.level.EnemyMix;
import tricade.bricks.level.Extras;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.Rules;
import tricade.bricks.level.text.LevelReader;
import tricade.core.Rng;

/** Levels for tests. */
public final class Levels {
  private Levels() {}

  /** A level without enemies, from the text that follows {@code [bricks]}; a slash ends a line. */
  public static Level of(String grids) {
    return of("", grids);
  }

  public static Level of(String header, String grids) {
    String enemies = header.contains("enemies") ? "" : "enemies: none\n";
    return LevelReader.read(
            "test.level", enemies + (header + "/[bricks]/" + grids).replace('/', '\n'))
        .levelOrThrow();
  }

  /** Any brick or capsule may be anywhere. */
  public static Level random(long seed) {
    Rng rng = new Rng(seed);
    double density = rng.between(0.05, 0.7);
    Layout layout =
        Layout.of(
            8 + rng.below(9),
            spot ->
                new Cell(
                    rng.chance(density) ? rng.pick(Brick.ALL) : null,
                    rng.chance(0.2) ? rng.pick(Capsule.ALL) : null));
    return new Level(
        "",
        "",
        new Rules(
            Background.MAZE,
            EnemyMix.MIXED,
            150 + rng.below(1351),
            2 + rng.below(4),
            rng.below(30),
            rng.chance(0.25) ? rng.pick(BossKind.ALL) : BossKind.NONE,
            50 + rng.below(351)),
        layout,
        Extras.NONE);
  }
}
