package tricade.editor.bricks;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;
import static tricade.language.Messages.msgn;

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
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.editor.bricks.tool.Brush;
import tricade.editor.bricks.tool.GridEditor;
import tricade.editor.bricks.tool.LayoutEdits;
import tricade.editor.bricks.tool.ToolSettings;
import tricade.editor.shell.widget.Answer;
import tricade.editor.shell.widget.Choices;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.LocalNumbers;
import tricade.language.Message;

/** The changes to a whole level that ask something first. */
public record DrawingActions(Dialogs dialogs, ToolSettings toolSettings, Consumer<Message> status) {
  private static final int USUAL_SCATTER = 6;

  private record Mix(Message name, List<Capsule> capsules) {}

  public void selectAllOfKind(GridEditor grid) {
    status.accept(
        msgn(
            "Selected %1$d cell with what is in hand: %2$s.",
            "Selected %1$d cells with what is in hand: %2$s.",
            grid.selectAllOfKind(),
            toolSettings.brush().label()));
  }

  public void replaceAll(GridEditor grid) {
    Brush inHand = toolSettings.brush();

    List<Brush> present =
        kindsLike(inHand, Capsule.ALL)
            .filter(kind -> !grid.layout().where(kind::isIn).isEmpty())
            .toList();
    if (present.isEmpty()) {
      throw new BadInput(
          inHand instanceof Brush.OfBrick
              ? msg("The level has no bricks to replace.")
              : msg("The level has no capsules to replace."));
    }
    JComboBox<Brush> from =
        Choices.of(
            msg("Replace every"),
            present,
            kind -> msg("%1$s (%2$d)", kind.label(), grid.layout().where(kind::isIn).size()));
    JComboBox<Brush> to =
        Choices.of(
            msgc("replace every ... with", "With"),
            kindsLike(inHand, capsulesOf(grid).all()).toList());
    present.stream()
        .filter(kind -> kind.isIn(grid.layout().at(grid.cursor())))
        .forEach(from::setSelectedItem);
    to.setSelectedItem(inHand);
    if (dialogs.showForm(msg("Replace all of a kind"), Answer.REPLACE, from, to)) {
      grid.change(
          msg("Replace all"),
          LayoutEdits.replaced(grid.layout(), Choices.chosen(from), Choices.chosen(to)));
    }
  }

  public void scatter(GridEditor grid) {
    CapsuleSet capsules = capsulesOf(grid);
    List<Mix> mixes =
        new ArrayList<>(
            List.of(
                new Mix(msg("The usual mix"), capsules.randomDrops()),
                new Mix(
                    msg("Good ones only"),
                    capsules.randomDrops().stream()
                        .filter(capsule -> capsule.mood() == Capsule.Mood.GOOD)
                        .toList())));
    capsules.all().forEach(capsule -> mixes.add(new Mix(capsule.label(), List.of(capsule))));
    JComboBox<Mix> mix = Choices.of(msg("Capsules"), mixes, Mix::name);
    if (toolSettings.brush() instanceof Brush.OfCapsule inHand) {
      mix.setSelectedItem(new Mix(inHand.capsule().label(), List.of(inHand.capsule())));
    }
    JTextField count = Dialogs.textField(msg("How many"), Integer.toString(USUAL_SCATTER));
    if (dialogs.showForm(msg("Scatter capsules"), Answer.SCATTER, count, mix)) {
      int wanted =
          Numbers.parseWhole(
              LocalNumbers.written(count.getText()),
              msg("How many"),
              1,
              Layout.ROWS * Layout.MAX_COLUMNS);
      grid.change(
          msg("Scatter capsules"),
          LayoutEdits.scattered(
              grid.layout(), wanted, Choices.chosen(mix).capsules(), new Rng(System.nanoTime())));
    }
  }

  private static CapsuleSet capsulesOf(GridEditor grid) {
    return CapsuleSet.of(grid.document().level());
  }

  /** With a brick in hand all bricks, and with a capsule those capsules. */
  private static Stream<Brush> kindsLike(Brush inHand, List<Capsule> capsules) {
    return inHand instanceof Brush.OfBrick
        ? Brick.ALL.stream().map(Brush.OfBrick::new)
        : capsules.stream().map(Brush.OfCapsule::new);
  }
}
