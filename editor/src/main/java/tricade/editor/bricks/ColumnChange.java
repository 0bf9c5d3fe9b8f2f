package tricade.editor.bricks;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JLabel;
import tricade.bricks.level.Layout;
import tricade.bricks.level.text.LevelType;
import tricade.content.Parsed;
import tricade.editor.bricks.tool.GridEditor;
import tricade.editor.bricks.tool.LayoutEdits;
import tricade.editor.bricks.tool.LayoutEdits.Anchor;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.widget.Answer;
import tricade.language.Message;

/** Gives a grid another number of columns. If that loses anything, it asks which part stays. */
record ColumnChange(Shell shell, GridEditor grid, int columns) {
  void apply() {
    lostOnTheRight()
        .map(this::ask)
        .orElse(Optional.of(Anchor.LEFT))
        .ifPresent(anchor -> grid.change(msg("Columns"), resized(anchor)));
  }

  private Optional<Anchor> ask(Message lost) {
    List<Anchor> anchors = List.of(Anchor.values());
    Answer answer =
        shell
            .dialogs()
            .ask(
                msg("Fewer columns"),
                msgn(
                    "With %1$d column, this would go on the right: %2$s. Which part stays?",
                    "With %1$d columns, this would go on the right: %2$s. Which part stays?",
                    columns,
                    lost),
                anchors.stream().map(this::pictureOf).toList(),
                Stream.concat(
                        Stream.of(Answer.CANCEL), anchors.stream().map(ColumnChange::answerFor))
                    .toArray(Answer[]::new));
    return anchors.stream().filter(anchor -> answerFor(anchor) == answer).findFirst();
  }

  private JLabel pictureOf(Anchor anchor) {
    Message caption =
        LayoutEdits.lost(grid.layout(), resized(anchor))
            // Translators: "Left: loses 5 bricks, 1 capsule", of the part of a grid that stays.
            .map(what -> msg("%1$s: loses %2$s", anchor.label(), what))
            .orElse(msg("%s: all stays", anchor.label()));
    return shell
        .thumbnails()
        .captioned(
            caption,
            Parsed.of(LevelType.LEVELS, grid.document().level().withLayout(resized(anchor))));
  }

  private Optional<Message> lostOnTheRight() {
    return LayoutEdits.lost(grid.layout(), resized(Anchor.LEFT));
  }

  private Layout resized(Anchor anchor) {
    return LayoutEdits.resized(grid.layout(), columns, anchor);
  }

  private static Answer answerFor(Anchor anchor) {
    return switch (anchor) {
      case LEFT -> Answer.KEEP_LEFT;
      case CENTRE -> Answer.KEEP_CENTRE;
      case RIGHT -> Answer.KEEP_RIGHT;
    };
  }
}
