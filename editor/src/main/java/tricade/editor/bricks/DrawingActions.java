package tricade.editor.bricks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Layout;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.editor.bricks.tool.Brush;
import tricade.editor.bricks.tool.GridEditor;
import tricade.editor.bricks.tool.LayoutEdits;
import tricade.editor.bricks.tool.ToolSettings;
import tricade.editor.shell.widget.Choices;
import tricade.editor.shell.widget.Dialogs;

/** The changes to a whole level that ask something first. */
public record DrawingActions(Dialogs dialogs, ToolSettings toolSettings, Consumer<String> status) {
  private static final int USUAL_SCATTER = 6;

  private record Mix(String name, List<Capsule> capsules) {}

  public void selectAllOfKind(GridEditor grid) {
    status.accept(
        "Selected "
            + Numbers.count(grid.selectAllOfKind(), "cell")
            + " with the "
            + toolSettings.brush().label()
            + " that is in hand.");
  }

  public void replaceAll(GridEditor grid) {
    Brush inHand = toolSettings.brush();
    Stream<Brush> kinds =
        inHand instanceof Brush.OfBrick
            ? Brick.ALL.stream().map(Brush.OfBrick::new)
            : Capsule.ALL.stream().map(Brush.OfCapsule::new);
    List<Brush> all = kinds.toList();
    List<Brush> present =
        all.stream().filter(kind -> !grid.layout().where(kind::isIn).isEmpty()).toList();
    if (present.isEmpty()) {
      throw new BadInput(
          "The level has no "
              + (inHand instanceof Brush.OfBrick ? "bricks" : "capsules")
              + " to replace.");
    }
    JComboBox<Brush> from =
        Choices.of(
            "Replace every",
            present,
            kind -> kind.label() + " (" + grid.layout().where(kind::isIn).size() + ")");
    JComboBox<Brush> to = Choices.of("With", all, Brush::label);
    present.stream()
        .filter(kind -> kind.isIn(grid.layout().at(grid.cursor())))
        .forEach(from::setSelectedItem);
    to.setSelectedItem(inHand);
    if (dialogs.showForm("Replace all of a kind", "Replace", from, to)) {
      grid.change(
          "Replace all",
          LayoutEdits.replaced(grid.layout(), Choices.chosen(from), Choices.chosen(to)));
    }
  }

  public void scatter(GridEditor grid) {
    List<Mix> mixes =
        new ArrayList<>(
            List.of(
                new Mix("The usual mix", Capsule.RANDOM_DROPS),
                new Mix(
                    "Good ones only",
                    Capsule.RANDOM_DROPS.stream()
                        .filter(capsule -> capsule.mood() == Capsule.Mood.GOOD)
                        .toList())));
    Capsule.ALL.forEach(capsule -> mixes.add(new Mix(Ids.label(capsule), List.of(capsule))));
    JComboBox<Mix> mix = Choices.of("Capsules", mixes, Mix::name);
    if (toolSettings.brush() instanceof Brush.OfCapsule inHand) {
      mix.setSelectedItem(new Mix(Ids.label(inHand.capsule()), List.of(inHand.capsule())));
    }
    JTextField count = Dialogs.textField("How many", Integer.toString(USUAL_SCATTER));
    if (dialogs.showForm("Scatter capsules", "Scatter", count, mix)) {
      int wanted =
          Numbers.parseWhole(
              count.getText().strip(), "How many", 1, Layout.ROWS * Layout.MAX_COLUMNS);
      grid.change(
          "Scatter capsules",
          LayoutEdits.scattered(
              grid.layout(), wanted, Choices.chosen(mix).capsules(), new Rng(System.nanoTime())));
    }
  }
}
