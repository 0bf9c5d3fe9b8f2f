package tricade.editor.shooter;

import static tricade.language.Messages.msg;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.content.shooter.ShooterLevel;
import tricade.editor.shooter.script.BossEdits;
import tricade.editor.shooter.script.Script;

/** Which of a file's own bosses, if any, a page shows in place of its level. */
final class OpenBoss<T extends ShooterLevel<T, B>, B> {
  private final ShooterPage<T, B> page;
  private final ShooterBench<T, B> bench;
  private final Script<T, B> script;
  private @Nullable BossPanel<T, B> panel;

  OpenBoss(ShooterPage<T, B> page, ShooterBench<T, B> bench, Script<T, B> script) {
    this.page = page;
    this.bench = bench;
    this.script = script;
  }

  Optional<BossPanel<T, B>> panel() {
    return Optional.ofNullable(panel);
  }

  Optional<BossEdits<T, B>> edits() {
    return panel().map(BossPanel::boss);
  }

  /**
   * The boss that this line sends, if any. One that is not the file's own is first copied into it.
   */
  void openSentBy(int line) {
    script
        .bossKey(script.line(line))
        .map(key -> new BossEdits<>(script, BossEdits.makeOwn(script, line, key)))
        .ifPresent(boss -> open(boss, boss.withKeyword("attack")));
  }

  /** The boss that this line is a part of, if any. */
  void openAt(int line) {
    script.own().bosses().keySet().stream()
        .map(name -> new BossEdits<>(script, name))
        .filter(boss -> boss.lines().contains(line) || boss.start() == line)
        .findFirst()
        .ifPresent(boss -> open(boss, List.of(line)));
  }

  /** The boss that has changed, if any, unless it is open already. */
  void openChanged(Script.Difference difference) {
    difference
        .boss()
        .filter(name -> panel == null || !panel.boss().name().equals(name))
        .ifPresent(name -> open(new BossEdits<>(script, name), difference.lines()));
  }

  void close() {
    if (panel != null) {
      page.commit();
      dropPanel();
      script.select(List.of());
      page.refresh();
    }
  }

  /** An undo can take the open boss out of the file. */
  void dropIfGone() {
    if (panel != null && panel.boss().lines().isEmpty()) {
      dropPanel();
    }
  }

  /** Selects the first of its lines that is among those, or else its very first. */
  private void open(BossEdits<T, B> boss, List<Integer> wanted) {
    dropPanel();
    panel = new BossPanel<>(bench, boss, page::attempt, this::close);
    script.select(
        List.of(
            boss.lines().stream()
                .filter(wanted::contains)
                .findFirst()
                .orElse(boss.lines().get(0))));
    page.refresh();
    page.say(
        msg(
            "Select an attack or a pattern to see it loop, and change it on the right. Esc goes back."));
  }

  private void dropPanel() {
    panel().ifPresent(BossPanel::close);
    panel = null;
    page.say(page.hint());
  }
}
