package tricade.editor.bricks;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.awt.Dimension;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JTextField;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.level.text.LevelWriter;
import tricade.content.FileNames;
import tricade.content.Parsed;
import tricade.core.BadInput;
import tricade.editor.bricks.tool.Stamp;
import tricade.editor.bricks.tool.ToolSettings;
import tricade.editor.shell.document.Trash;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Answer;
import tricade.editor.shell.widget.Choices;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Texts;
import tricade.language.Message;
import tricade.store.Disk;
import tricade.store.pack.PackFiles;

/** Named stamps, which are kept as level files in the home folder. */
record StampShelf(Shell shell, ToolSettings toolSettings) {
  private static final Dimension PICTURE = new Dimension(48, 30);

  JMenu menu(ActionFactory actions) {
    JMenu menu = Texts.text(new JMenu(), msg("Stamps"));
    menu.add(actions.action(msg("Keep the stamp…"), null, "", this::keep));
    menu.add(actions.action(msg("Remove a stamp…"), null, "", this::remove));
    menu.addSeparator();
    return ActionFactory.rebuiltOnOpen(
        menu,
        menu.getItemCount(),
        open ->
            kept()
                .forEach(
                    parsed -> {
                      JMenuItem item =
                          open.add(
                              new JMenuItem(
                                  Dialogs.asPlainText(parsed.title()),
                                  shell.thumbnails().of(parsed, PICTURE)));
                      item.addActionListener(
                          event -> toolSettings.choose(Stamp.of(parsed.levelOrThrow())));
                    }));
  }

  private void keep() {
    if (toolSettings.stamp().cells().isEmpty()) {
      throw new BadInput(msg("There is no stamp yet. Select some bricks to make one."));
    }
    JTextField name = Dialogs.textField(msg("Name"), tr("Stamp %d", kept().size() + 1));
    if (shell.dialogs().showForm(msg("Keep the stamp"), Answer.KEEP, name)) {
      Disk.write(
          folder()
              .resolve(
                  FileNames.unused(
                      FileNames.safe(name.getText()),
                      LevelType.LEVELS.ending(),
                      Disk.list(folder()))),
          LevelWriter.withComments(toolSettings.stamp().asLevel(name.getText())));
      shell.status().accept(msg("It is now under Tools > Stamps."));
    }
  }

  private void remove() {
    if (kept().isEmpty()) {
      throw new BadInput(msg("No stamp has been kept."));
    }
    JComboBox<Parsed<Level>> stamp =
        Choices.of(msg("Stamp"), kept(), parsed -> Message.verbatim(parsed.title()));
    if (shell.dialogs().showForm(msg("Remove a stamp"), Answer.MOVE_TO_TRASH, stamp)) {
      new Trash(shell.home())
          .put(List.of(Disk.path(Choices.chosen(stamp).file())), (done, all) -> {});
    }
  }

  private List<Parsed<Level>> kept() {
    return PackFiles.read(LevelType.LEVELS, folder()).parsedLevels().stream()
        .filter(parsed -> parsed.level() != null)
        .toList();
  }

  private Path folder() {
    return shell.home().file("stamps");
  }
}
