package tricade.editor.shooter;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import tricade.content.flight.Field;
import tricade.content.flight.Range;
import tricade.content.shooter.ShooterLevel;
import tricade.core.BadInput;
import tricade.editor.shooter.script.BossEdits;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.Script;
import tricade.language.Message;
import tricade.shipped.ShippedNames;

/**
 * What the inspector cannot learn from the reader of a kind of level: titles, pictures, buttons,
 * and how a value is set.
 */
public abstract class LineFields<T extends ShooterLevel<T, B>, B> {
  protected final Script<T, B> script;
  private final ShooterPage<T, B> owner;
  private final Message whileNothingIsSelected;

  protected LineFields(ShooterPage<T, B> owner, Message whileNothingIsSelected) {
    this.owner = owner;
    this.whileNothingIsSelected = whileNothingIsSelected;
    script = owner.script();
  }

  protected abstract Message titleOf(Line line);

  /**
   * The choices for a value whose line does not know them all, or that have pictures; else empty.
   */
  protected abstract List<Option> options(Line line, Field field);

  protected abstract boolean hides(Line line, String key);

  /** Buttons for a line that is selected alone, by their labels. */
  protected Map<Message, Runnable> buttonsOf(Line line) {
    return script.bossKey(line).isPresent()
        ? Map.of(msg("Edit this boss"), owner::editBoss)
        : Map.of();
  }

  /** The selection; but where that has formations among other things, those alone. */
  final List<Line> inspected() {
    List<Line> all = script.selection().stream().map(script::line).toList();
    List<Line> formations = all.stream().filter(line -> line.has("side")).toList();
    return formations.isEmpty() ? all : formations;
  }

  final Message title() {
    List<Line> lines = inspected();
    return switch (lines.size()) {
      case 0 -> whileNothingIsSelected;
      case 1 -> titleOf(lines.get(0));
      default -> msgn("%d selected", "%d selected", lines.size());
    };
  }

  final Map<Message, Runnable> buttons() {
    List<Line> lines = inspected();
    return lines.size() == 1 ? buttonsOf(lines.get(0)) : Map.of();
  }

  /** The words of which that value is a list; else empty. */
  final List<Option> members(Line line, Field field) {
    if (line.keyword().equals("phase") && field.key().equals(BossEdits.ATTACK)) {
      return Option.plain(
          owner.boss().edits().map(BossEdits::attacks).orElse(List.of()), ShippedNames.ATTACKS::of);
    }
    return field.key().equals("the part's number")
            && field.setting().range() instanceof Range.Numeric range
        ? Option.plain(
            IntStream.rangeClosed(1, (int) range.bounds().max())
                .mapToObj(Integer::toString)
                .toList(),
            Message::verbatim)
        : List.of();
  }

  /** Sets a value of the inspected lines. */
  final void set(Message step, String key, String value) {
    int first = script.selection().get(0);
    Optional<BossEdits<T, B>> boss = owner.boss().edits();
    if (value.isEmpty() && !key.equals("text")) {
      throw new BadInput(msg("it cannot be empty"));
    } else if (boss.isPresent()
        && key.equals(BossEdits.ATTACK)
        && script.line(first).keyword().equals("attack")) {
      boss.get().renameAttack(first, value);
    } else {
      List<Line> inspected = inspected();
      script.adjustSelected(step, line -> inspected.contains(line) ? line.with(key, value) : line);
    }
  }
}
