package tricade.bricks.level.lbreakout;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Cell;
import tricade.bricks.level.EnemyMix;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.Rules;
import tricade.content.Pack;
import tricade.content.PackIndex;
import tricade.content.Parsed;
import tricade.content.SetFormat;
import tricade.content.Spot;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.core.Numbers;

/** Writes levels as a set that both LBreakout games load, and notes all that it cannot keep. */
public final class SetWriter {
  private static final int LONGEST_NAME = 30;
  private static final int MOST_FOR_OLD_EDITOR = 40;

  private final StringBuilder text = new StringBuilder("Version: 1.00\n");

  /** What is lost of the level being written. */
  private final Set<String> losses = new LinkedHashSet<>();

  private SetWriter() {}

  public static SetFormat.Written write(Pack<Level> pack) {
    SetWriter writer = new SetWriter();
    List<String> approximations = new ArrayList<>();
    List<Level> levels =
        pack.parsedLevels().stream().map(Parsed::level).filter(Objects::nonNull).toList();
    for (int i = 0; i < levels.size(); i++) {
      writer.writeLevel(levels.get(i), pack.author());
      if (!writer.losses.isEmpty()) {
        approximations.add(
            "level "
                + (i + 1)
                + " "
                + BadInput.quote(levels.get(i).name())
                + ": "
                + String.join("; ", writer.losses));
      }
    }
    if (!pack.about().equals(PackIndex.About.NONE)) {
      approximations.add("a set has no description, cover or song");
    }
    if (levels.size() > MOST_FOR_OLD_EDITOR) {
      approximations.add(
          "both games play the set, but LBreakout2's editor opens only "
              + MOST_FOR_OLD_EDITOR
              + " levels");
    }
    return new SetFormat.Written(writer.text.toString(), approximations);
  }

  private void writeLevel(Level level, String packAuthor) {
    losses.clear();
    text.append("Level:\n")
        .append(plain(level.author().isEmpty() ? packAuthor : level.author(), "author"))
        .append('\n')
        .append(plain(level.name(), "name"))
        .append('\n');
    Layout fitted = fit(level.layout());
    writeGrid("Bricks:", fitted, cell -> cell.brick() == null ? '.' : brick(cell.brick(), level));
    writeGrid(
        "Bonus:",
        fitted,
        cell ->
            cell.capsule() == null
                ? '.'
                : symbol(
                    cell.capsule(),
                    SetSymbols.NEAREST_BONUS.get(cell.capsule()),
                    SetSymbols.BONUSES));
    Rules rules = level.rules();
    noteIf(rules.enemies() != EnemyMix.NONE, "no enemies");
    noteIf(rules.drops() > 0, "no random drops");
    noteIf(rules.ballSpeed() != Rules.DEFAULT.ballSpeed(), "no ball speed");
    noteIf(rules.hasBoss(), "no boss");
  }

  /** Centred across, and moved up as far as is needed and possible. */
  private Layout fit(Layout layout) {
    IntSummaryStatistics rows =
        layout.where(cell -> !cell.isEmpty()).stream().mapToInt(Spot::row).summaryStatistics();
    int up =
        rows.getCount() == 0
            ? 0
            : Numbers.clamp(rows.getMax() + 1 - SetSymbols.ROWS, 0, rows.getMin());
    int left = (layout.columns() - SetSymbols.COLUMNS) / 2;
    Layout fitted =
        Layout.of(
            SetSymbols.COLUMNS,
            spot -> spot.row() < SetSymbols.ROWS ? layout.at(spot.plus(left, up)) : Cell.EMPTY);
    long cut = rows.getCount() - fitted.where(cell -> !cell.isEmpty()).size();
    noteIf(layout.columns() != SetSymbols.COLUMNS, layout.columns() + " columns as 14");
    noteIf(up > 0, "moved up " + Numbers.count(up, "row"));
    noteIf(cut > 0, Numbers.count((int) cut, "cell") + " cut off");
    return fitted;
  }

  private void writeGrid(String keyword, Layout layout, Function<Cell, Character> symbol) {
    text.append(keyword).append('\n');
    for (int row = 0; row < SetSymbols.ROWS; row++) {
      for (int column = 0; column < SetSymbols.COLUMNS; column++) {
        text.append(symbol.apply(layout.at(new Spot(column, row))));
      }
      text.append('\n');
    }
  }

  private char brick(Brick brick, Level level) {
    Brick armour = brick.hits(level) == 2 ? Brick.ARMOUR_2 : Brick.ARMOUR_3;
    return symbol(
        brick,
        brick.has(Brick.Trait.HITS_SET_BY_LEVEL) ? armour : SetSymbols.NEAREST_BRICK.get(brick),
        SetSymbols.BRICKS);
  }

  private <E extends Enum<E>> char symbol(E kind, @Nullable E nearest, Map<Character, E> table) {
    E written = nearest == null ? kind : nearest;
    for (Map.Entry<Character, E> entry : table.entrySet()) {
      if (entry.getValue() == written) {
        noteIf(written != kind, Ids.of(kind) + " as " + Ids.of(written));
        return entry.getKey();
      }
    }
    losses.add(Ids.of(kind) + " left out");
    return '.';
  }

  private String plain(String words, String what) {
    String ascii =
        Normalizer.normalize(words, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .replaceAll("[^ -~]", "?");
    String cut = ascii.substring(0, Math.min(ascii.length(), LONGEST_NAME));
    noteIf(!cut.equals(words), what + " as " + BadInput.quote(cut));
    return cut;
  }

  private void noteIf(boolean lost, String what) {
    if (lost) {
      losses.add(what);
    }
  }
}
