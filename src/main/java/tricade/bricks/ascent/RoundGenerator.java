package tricade.bricks.ascent;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Background;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.BossSetup;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Cell;
import tricade.bricks.level.EnemyMix;
import tricade.bricks.level.Extras;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.Rules;
import tricade.content.Spot;
import tricade.core.Ids;
import tricade.core.Rng;

/**
 * Makes the levels of an Ascent. Motifs, palettes and backgrounds are dealt from shuffled decks,
 * each longer than two rows of the map, so that no round looks like the one before it.
 */
final class RoundGenerator {
  private static final int COLUMNS = Layout.USUAL_COLUMNS;
  private static final int MIDDLE = COLUMNS / 2;

  /** How many kinds there are, and as many of settings. */
  private static final int ORNAMENTS = 5;

  /** The symbols of a brick for each band of a motif. */
  private record Colours(String name, String bands) {
    Brick of(int band) {
      return Brick.PLAIN.stream()
          .filter(brick -> brick.symbol() == bands.charAt(band % Motif.BANDS))
          .findFirst()
          .orElseThrow();
    }
  }

  private static final List<Colours> PALETTES =
      List.of(
          new Colours("Ember", "ROYW"),
          new Colours("Frost", "CBWM"),
          new Colours("Jade", "GCYW"),
          new Colours("Royal", "BMYW"),
          new Colours("Amber", "OYRW"),
          new Colours("Orchid", "MBCW"),
          new Colours("Ivory", "WCBR"),
          new Colours("Citrus", "YGOW"),
          new Colours("Ruby", "RMWY"),
          new Colours("Lagoon", "BCGY"),
          new Colours("Meadow", "GYMW"));
  private static final List<Capsule> GIFTS =
      List.of(
          Capsule.ENLARGE,
          Capsule.LASER,
          Capsule.SLOW,
          Capsule.EXTRA_BALL,
          Capsule.MULTIBALL,
          Capsule.MEGA,
          Capsule.FLOOR,
          Capsule.GUN);
  private static final List<Capsule> TRAPS =
      List.of(Capsule.FAST, Capsule.REDUCE, Capsule.DRAG, Capsule.WEAK);

  private final Rng rng;
  private final List<Motif> motifs;
  private final List<Colours> palettes;
  private final List<Background> backgrounds;
  private final int firstOrnament;
  private final int firstSetting;
  private int dealt;

  /** The level in the making: the right half of the grid, from the middle column outwards. */
  private final Map<Spot, Cell> half = new LinkedHashMap<>();

  RoundGenerator(Rng rng) {
    this.rng = rng;
    motifs = Motif.deck(rng);
    firstOrnament = rng.below(ORNAMENTS);
    firstSetting = rng.below(ORNAMENTS);
    palettes = rng.shuffled(PALETTES);
    backgrounds = rng.shuffled(List.of(Background.values()));
  }

  /**
   * Later rounds have an ornament around the motif, and in the last act a setting of slate, since
   * the player's build has grown.
   */
  Level round(int step, boolean hard) {
    Motif motif = motifs.get(dealt % motifs.size());
    Colours colours = nextPalette();
    int act = step / AscentMap.STEPS_AN_ACT;
    int top = 2 + Math.min(act, 1) + rng.below(act == 2 ? 1 : 2);

    fill(
        top,
        motif.height(),
        (x, y) -> {
          int band = motif.band(x, y);
          return band == Motif.GAP
              ? (act == 2 && isInSetting(step, motif, x, y) ? Brick.SLATE : null)
              : band == 1 && hard ? Brick.SILVER : colours.of(band);
        });
    int below = top + motif.height() + 1;
    if (act > 0) {
      addOrnament(step, top - 2, below, colours);
    }
    if (hard) {
      half.put(
          new Spot(2 + rng.below(4), below + (act > 0 ? 2 : 0)),
          new Cell(rng.pick(List.of(Brick.GOLD, Brick.MOVING)), null));
    }
    if (step < 2) {
      putLowest(List.of(Capsule.MULTIBALL, Capsule.LASER));
    }
    change(step < 2 ? 3 - step : act == 0 ? 1 : 0, cell -> new Cell(Brick.EXPLOSIVE, null));
    change(2, cell -> new Cell(cell.brick(), rng.pick(GIFTS)));
    change(hard ? 3 : 1 + act, cell -> new Cell(cell.brick(), rng.pick(TRAPS)));
    return level(
        colours.name() + " " + motif.name(),
        step,
        hard ? EnemyMix.MIXED : EnemyMix.NONE,
        speed(step) + (hard ? 80 : 0),
        BossKind.NONE,
        0);
  }

  /** A boss, with bricks at its sides and below it. */
  Level lair(int step, BossKind boss, int hits) {
    Colours colours = nextPalette();
    int slope = rng.sign();
    if (boss == BossKind.IDOL) {
      fill(1, 8, (x, y) -> x == MIDDLE ? colours.of(y / 2) : null);
    } else {
      fill(
          9,
          5,
          (x, y) -> {
            int band = y - (slope > 0 ? x : MIDDLE - x) / 2;
            return band == 0 || band == 1 ? colours.of(band) : null;
          });
    }
    change(2, cell -> new Cell(cell.brick(), rng.pick(GIFTS)));
    return level("The " + Ids.label(boss), step, EnemyMix.NONE, speed(step), boss, hits);
  }

  Level bonus(int step, Stop stop) {
    Colours colours = nextPalette();
    int act = step / AscentMap.STEPS_AN_ACT;
    switch (stop.game().orElseThrow()) {
      case LANDSLIDE -> fill(0, 6, (x, y) -> colours.of((x + y) / 2));
      case GALLERY ->
          fill(
              0,
              15,
              (x, y) ->
                  (y % 2 == 0 || y < 8 * act)
                          && (x == 1 + y * 5 % 6 || (y < 4 + 5 * act && x == 1 + (y * 5 + 3) % 6))
                      ? Brick.MOVING
                      : null);
      case JUGGLE -> fill(9, 3, (x, y) -> (x + y) % 3 == 0 && y != 1 ? Brick.GOLD : null);
      case DOWNPOUR -> fill(1, 3, (x, y) -> y == 1 || x % 3 != y ? Brick.WALL : null);
    }
    return level(stop.label().english(), step, EnemyMix.NONE, speed(0), BossKind.NONE, 0);
  }

  private Colours nextPalette() {
    return palettes.get(dealt++ % palettes.size());
  }

  private static int speed(int step) {
    return 420 + 12 * step;
  }

  /** A brick, or none, so many columns from the middle and so many rows down. */
  private interface Picture {
    @Nullable Brick at(int fromMiddle, int row);
  }

  private void fill(int top, int height, Picture picture) {
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < Motif.HALF_WIDTH; x++) {
        Brick brick = picture.at(x, y);
        if (brick != null) {
          half.put(new Spot(x, top + y), new Cell(brick, null));
        }
      }
    }
  }

  /** Each step has another kind than the one before. */
  private void addOrnament(int step, int top, int bottom, Colours colours) {
    int rhythm = 2 + rng.below(2);
    int last = bottom - top;
    fill(
        top,
        last + 1,
        (x, y) -> {
          boolean there =
              switch ((step + firstOrnament) % ORNAMENTS) {
                case 0 -> y == 0 || y == last;
                case 1 -> x == MIDDLE || (y == 0 && x > 3);
                case 2 -> y + MIDDLE - x < 3 || last - y + MIDDLE - x < 3;
                case 3 -> y == last - x % 2 || (y == 0 && x % 2 == 0);
                default -> y == x / 3 || (y == last && x < 3);
              };
          return !there || half.containsKey(new Spot(x, top + y))
              ? null
              : colours.of((x + y) % rhythm == 0 ? 1 : 2);
        });
  }

  /** An outline, a chessboard, bars, a diamond or the whole, by turns. */
  private boolean isInSetting(int step, Motif motif, int x, int y) {
    return switch ((step + firstSetting) % ORNAMENTS) {
      case 0 ->
          new Spot(x, y)
              .around().stream()
                  .anyMatch(near -> motif.band(Math.abs(near.column()), near.row()) != Motif.GAP);
      case 1 -> (x + y) % 2 == 0;
      case 2 -> true;
      case 3 -> x % 2 == 0;
      default -> x + Math.abs(y - motif.height() / 2) <= MIDDLE + 1;
    };
  }

  /** So many plain bricks without a capsule, at random, and their mirror images. */
  private void change(int count, UnaryOperator<Cell> how) {
    rng.shuffled(plainSpots()).stream()
        .limit(count)
        .forEach(spot -> half.put(spot, how.apply(requireNonNull(half.get(spot)))));
  }

  /** In the first bricks that a ball meets. */
  private void putLowest(List<Capsule> capsules) {
    List<Spot> lowest =
        plainSpots().stream().sorted(Comparator.comparing(Spot::row).reversed()).toList();
    for (int i = 0; i < capsules.size(); i++) {
      half.put(
          lowest.get(i),
          new Cell(requireNonNull(half.get(lowest.get(i))).brick(), capsules.get(i)));
    }
  }

  private List<Spot> plainSpots() {
    return half.keySet().stream().filter(spot -> isPlain(requireNonNull(half.get(spot)))).toList();
  }

  private static boolean isPlain(Cell cell) {
    return cell.capsule() == null
        && Brick.PLAIN.contains(cell.brick())
        && cell.brick() != Brick.SLATE;
  }

  private Level level(String name, int step, EnemyMix enemies, int speed, BossKind boss, int hits) {
    Layout layout =
        Layout.of(
            COLUMNS,
            spot ->
                half.getOrDefault(
                    new Spot(Math.abs(spot.column() - MIDDLE), spot.row()), Cell.EMPTY));
    half.clear();
    Rules rules =
        new Rules(
            backgrounds.get(step % backgrounds.size()),
            enemies,
            speed,
            step < AscentMap.STEPS_AN_ACT ? 2 : 5,
            0,
            boss,
            Rules.DEFAULT.capsuleSpeed());
    return new Level(name, "", rules.withBossSetup(new BossSetup(0, 0, hits)), layout, Extras.NONE);
  }
}
