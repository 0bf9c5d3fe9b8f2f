package tricade.editor.waves;

import java.awt.Point;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import tricade.editor.shell.widget.ActionFactory;

/** The keys of a world's plan and storyboard. */
final class WorldKeys {
  private static final int NUDGE = 10;

  private WorldKeys() {}

  static void bind(WorldPage page, PlanCanvas plan, StepCards cards) {
    for (JComponent part : List.of(plan, cards)) {
      ActionFactory.onKey(part, "DELETE", () -> page.attempt(page::delete));
      ActionFactory.onKey(part, "ENTER", () -> page.attempt(page::editBoss));
      ActionFactory.onKey(part, "ESCAPE", () -> page.script().select(List.of()));
    }
    Map.of("LEFT", -1, "RIGHT", 1)
        .forEach(
            (name, sign) -> {
              ActionFactory.onKey(plan, name, () -> page.showNeighbour(sign));
              ActionFactory.onKey(
                  plan,
                  "ctrl " + name,
                  () -> page.attempt(() -> plan.mover().accept(new Point(sign * NUDGE, 0))));
            });
    Map.of("UP", -1, "DOWN", 1)
        .forEach(
            (name, sign) -> {
              ActionFactory.onKey(plan, name, () -> page.selectNeighbour(sign));
              ActionFactory.onKey(
                  plan,
                  "ctrl " + name,
                  () -> page.attempt(() -> plan.mover().accept(new Point(0, sign * NUDGE))));
            });
  }
}
