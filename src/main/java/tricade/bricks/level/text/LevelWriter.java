package tricade.bricks.level.text;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import tricade.bricks.level.BossSetup;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Extras;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.Rules;
import tricade.content.SourceLine;
import tricade.content.Spot;

/** Writes a level as text. */
public final class LevelWriter {
  private final StringBuilder text = new StringBuilder();
  private final List<Extras.Remark> remarks;

  private LevelWriter(List<Extras.Remark> remarks) {
    this.remarks = new ArrayList<>(remarks);
  }

  /** The canonical form: the same text for the same level, however it was typed. */
  public static String canonical(Level level) {
    return new LevelWriter(List.of()).write(level);
  }

  /** The same for levels that play alike, whatever they are called and wherever they are kept. */
  public static String fingerprint(Level level) {
    Rules rules =
        level.rules().hasBoss() ? level.rules() : level.rules().withBossSetup(BossSetup.USUAL);
    return UUID.nameUUIDFromBytes(
            canonical(new Level("", "", rules, level.layout().asPlayed(), Extras.NONE))
                .getBytes(StandardCharsets.UTF_8))
        .toString();
  }

  /** The canonical form with the level's comments back in their places. */
  public static String withComments(Level level) {
    return new LevelWriter(level.extras().remarks()).write(level);
  }

  private String write(Level level) {
    for (SourceLine.Pair pair : Header.of(level)) {
      line(pair.key(), (pair.key() + ": " + pair.value()).strip());
    }
    grid(
        LevelReader.BRICKS,
        level.layout(),
        cell -> cell.brick() == null ? '.' : cell.brick().symbol());
    if (!level.layout().where(cell -> cell.capsule() != null).isEmpty()) {
      grid(
          LevelReader.CAPSULES,
          level.layout(),
          cell -> cell.capsule() == null ? '.' : cell.capsule().symbol());
    }
    // Comments whose lines no longer exist go at the end.
    remarks.forEach(remark -> text.append(remark.text()).append('\n'));
    return text.toString();
  }

  private void grid(String section, Layout layout, Function<Cell, Character> symbol) {
    text.append('\n');
    line(section, section);
    int lastRow =
        layout.where(cell -> !cell.isEmpty()).stream().mapToInt(Spot::row).max().orElse(-1);
    for (int row = 0; row <= lastRow; row++) {
      StringBuilder symbols = new StringBuilder();
      for (int column = 0; column < layout.columns(); column++) {
        symbols.append(symbol.apply(layout.at(new Spot(column, row))));
      }
      line(section + row, symbols.toString());
    }
  }

  private void line(String anchor, String content) {
    Predicate<Extras.Remark> here = remark -> remark.anchor().equals(anchor);
    remarks.stream().filter(here).forEach(remark -> text.append(remark.text()).append('\n'));
    remarks.removeIf(here);
    text.append(content).append('\n');
  }
}
