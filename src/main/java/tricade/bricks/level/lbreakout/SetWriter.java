package tricade.bricks.level.lbreakout;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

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
import tricade.core.Text;
import tricade.language.Message;

/** Writes levels as a set that both LBreakout games load, and notes all that it cannot keep. */
public final class SetWriter {
  private static final int LONGEST_NAME = 30;
  private static final int MOST_FOR_OLD_EDITOR = 40;

  private final StringBuilder text = new StringBuilder("Version: 1.00\n");

  /** What is lost of the level being written. */
  private final Set<Message> losses = new LinkedHashSet<>();

  private SetWriter() {}

  public static SetFormat.Written write(Pack<Level> pack) {
    SetWriter writer = new SetWriter();
    List<Message> approximations = new ArrayList<>();
    List<Level> levels =
        pack.parsedLevels().stream().map(Parsed::level).filter(Objects::nonNull).toList();
    for (int i = 0; i < levels.size(); i++) {
      writer.writeLevel(levels.get(i), pack.author());
      if (!writer.losses.isEmpty()) {
        approximations.add(
            msg(
                // Translators: %2$s is the level's name, and %3$s a list of what an export changes.
                "level %1$d %2$s: %3$s",
                i + 1,
                BadInput.quote(levels.get(i).name()),
                Text.joined("; ", List.copyOf(writer.losses))));
      }
    }
    if (!pack.about().equals(PackIndex.About.NONE)) {
      approximations.add(msg("a set has no description, cover or song"));
    }
    if (levels.size() > MOST_FOR_OLD_EDITOR) {
      approximations.add(
          msgn(
              "both games play the set, but LBreakout2's editor opens only %d level",
              "both games play the set, but LBreakout2's editor opens only %d levels",
              MOST_FOR_OLD_EDITOR));
    }
    return new SetFormat.Written(writer.text.toString(), approximations);
  }

  private void writeLevel(Level level, String packAuthor) {
    losses.clear();
    String author = level.author().isEmpty() ? packAuthor : level.author();
    String writtenAuthor = plain(author);
    String writtenName = plain(level.name());
    text.append("Level:\n").append(writtenAuthor).append('\n').append(writtenName).append('\n');
    // Translators: An export writes the author as %s.
    noteIf(!writtenAuthor.equals(author), msg("author as %s", BadInput.quote(writtenAuthor)));
    // Translators: An export writes the level's name as %s.
    noteIf(!writtenName.equals(level.name()), msg("name as %s", BadInput.quote(writtenName)));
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
    // Translators: What a level loses in an export to LBreakout.
    noteIf(rules.enemies() != EnemyMix.NONE, msg("no enemies"));
    // Translators: What a level loses in an export to LBreakout.
    noteIf(rules.drops() > 0, msg("no random drops"));
    // Translators: What a level loses in an export to LBreakout.
    noteIf(rules.ballSpeed() != Rules.DEFAULT.ballSpeed(), msg("no ball speed"));
    // Translators: What a level loses in an export to LBreakout.
    noteIf(rules.hasBoss(), msg("no boss"));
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
    noteIf(
        layout.columns() != SetSymbols.COLUMNS,
        // Translators: What an export to LBreakout changes in a level.
        msgn("%d column as 14", "%d columns as 14", layout.columns()));
    // Translators: What an export to LBreakout changes in a level.
    noteIf(up > 0, msgn("moved up %d row", "moved up %d rows", up));
    // Translators: What an export to LBreakout changes in a level.
    noteIf(cut > 0, msgn("%d cell cut off", "%d cells cut off", cut));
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
        // Translators: An export writes one brick or capsule as another. Both are English ids.
        noteIf(written != kind, msg("%1$s as %2$s", Ids.of(kind), Ids.of(written)));
        return entry.getKey();
      }
    }
    // Translators: %s is the English id of a brick or capsule that an export drops.
    losses.add(msg("%s left out", Ids.of(kind)));
    return '.';
  }

  private static String plain(String words) {
    String ascii =
        Normalizer.normalize(words, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .replaceAll("[^ -~]", "?");
    return ascii.substring(0, Math.min(ascii.length(), LONGEST_NAME));
  }

  private void noteIf(boolean lost, Message what) {
    if (lost) {
      losses.add(what);
    }
  }
}
