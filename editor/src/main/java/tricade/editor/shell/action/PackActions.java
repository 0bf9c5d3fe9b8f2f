package tricade.editor.shell.action;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;
import static tricade.language.Messages.tr;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.History;
import tricade.editor.shell.document.Kinds;
import tricade.editor.shell.document.LevelSource;
import tricade.editor.shell.document.PackOperations;
import tricade.editor.shell.document.Phrases;
import tricade.editor.shell.document.Trash;
import tricade.editor.shell.frame.LevelFrame;
import tricade.editor.shell.frame.LevelWindows;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.panel.LevelListDialog;
import tricade.editor.shell.panel.PackList;
import tricade.editor.shell.panel.PackPanel;
import tricade.editor.shell.widget.Answer;
import tricade.editor.shell.widget.Choices;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.LongWork;
import tricade.language.Message;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.pack.Library;

/** The actions on the pack in the list and its selected levels. They have an undo of their own. */
public final class PackActions {
  private final PackPanel panel;
  private final LevelWindows levelWindows;
  private final FileActions files;
  private final Dialogs dialogs;
  private final Consumer<Message> status;
  private final PackOperations operations;
  private final Home home;
  private final Shell shell;
  private final LongWork work;

  /** The game of the levels that were last deleted. */
  private @Nullable ContentType<?> deletingIn;

  public PackActions(
      Shell shell, PackPanel panel, FileActions files, PackOperations operations, LongWork work) {
    this.shell = shell;
    this.panel = panel;
    this.files = files;
    this.operations = operations;
    this.work = work;
    home = shell.home();
    levelWindows = shell.windows();
    dialogs = shell.dialogs();
    status = shell.status();
  }

  public boolean canChange() {
    return panel.folder().isPresent();
  }

  public boolean hasSelection() {
    return !panel.selectedLevels().isEmpty();
  }

  public boolean canChangeLevels() {
    return canChange() && hasSelection();
  }

  public boolean canChangeOneLevel() {
    return canChange() && panel.selectedLevels().size() == 1;
  }

  public boolean isOwnPack() {
    return canChange() && panel.entry().orElseThrow().origin() == Library.Origin.OWN;
  }

  public History<?> history() {
    return operations.history();
  }

  public void create() {
    JTextField name = Dialogs.textField(msg("Name"), tr("New pack"));
    JTextField author = Dialogs.textField(msg("Author"), "");
    if (dialogs.showForm(msg("New pack"), Answer.CREATE, name, author)) {
      panel.showPack(operations.createPack(name.getText(), author.getText()));
      status.accept(
          Kinds.worded(
              panel.type(),
              msg("The pack is empty. The + under its list adds a level."),
              msg("The pack is empty. The + under its list adds a world."),
              msg("The pack is empty. The + under its list adds a stage.")));
    }
  }

  public void describe() {
    Path folder = folder();
    new PackForms(shell)
        .describe(folder, pack())
        .ifPresent(index -> change(() -> operations.describePack(folder, index)));
  }

  public void setProperties() {
    List<Parsed<?>> selected = panel.selectedLevels();
    Path folder = folder();
    Map<String, String> header = new PackForms(shell).properties(panel.type(), selected.size());
    if (!header.isEmpty()) {
      change(() -> operations.setProperties(folder, filesOf(selected), header));
    }
  }

  public void deletePack() {
    Path folder = folder();
    // The folder may also hold levels of the other games, which go with it.
    List<Parsed<?>> levels = Kinds.levelsIn(folder);
    Message question =
        msgn(
            "Delete %2$s with its %1$d level?",
            "Delete %2$s with its %1$d levels?", levels.size(), BadInput.quote(pack().name()));
    if (files.saving().mayDelete(msg("Delete pack"), question, levels)) {
      closeAnd(levels, () -> operations.deletePack(folder));
      panel.showFront();
    }
  }

  /** Gives the selected levels tabs that stay. */
  public void keepOpen() {
    for (Parsed<?> parsed : panel.selectedLevels()) {
      files.open(parsed);
      levelWindows.frameOf(parsed).ifPresent(frame -> frame.setGlance(false));
    }
  }

  public void addLevel() {
    int count = panel.rows().size();
    insert(
        count,
        List.of(
            levelWindows
                .workbench(panel.type())
                .blank()
                .withName(
                    Kinds.worded(
                            panel.type(),
                            msg("Level %d", count + 1),
                            msg("World %d", count + 1),
                            msg("Stage %d", count + 1))
                        .shown())
                .withHeader("author", pack().author())));
  }

  public void duplicate() {
    insert(
        panel.levels().rowAt(panel.levels().getMaxSelectionIndex()) + 1,
        panel.selectedLevels().stream()
            .<LevelSource<?>>map(levelWindows::sourceOf)
            .<LevelSource<?>>map(level -> level.withName(tr("%s copy", level.name())))
            .toList());
  }

  public void rename() {
    Parsed<?> parsed = panel.selectedLevels().get(0);
    JTextField name = Dialogs.textField(msg("Name"), levelWindows.seen(parsed).title());
    Path folder = folder();
    if (dialogs.showForm(msg("Rename level"), Answer.RENAME, name) && !name.getText().isBlank()) {
      String typed = name.getText();
      change(() -> operations.rename(folder, Disk.path(parsed.file()), typed));
    }
  }

  public void delete() {
    List<Parsed<?>> selected = panel.selectedLevels();
    int row = panel.levels().getMinSelectionIndex();
    Path folder = folder();
    boolean single = selected.size() == 1;
    Message question =
        single
            ? msg("Delete %s?", BadInput.quote(files.saving().titleOf(selected.get(0))))
            : msgn("Delete this %d level?", "Delete these %d levels?", selected.size());
    ContentType<?> kind = panel.type();
    // The list can turn to another game by itself, and one more Delete must not go on there
    // unasked.
    boolean sameGame = deletingIn == null || deletingIn.equals(kind);
    if ((single && sameGame && files.saving().unsaved(selected).isEmpty())
        || files.saving().mayDelete(msg("Delete"), question, selected)) {
      deletingIn = kind;
      closeAnd(selected, () -> operations.delete(folder, filesOf(selected)));
      show(folder, kind);
      if (panel.type().equals(kind) && panel.folder().equals(Optional.of(folder))) {
        panel.levels().setSelectedIndex(Math.min(row, panel.levels().getModel().getSize() - 1));
      }
    }
  }

  /** Copies or moves the selected levels to the end of a pack that the designer chooses. */
  public void sendToPack(boolean move) {
    List<Parsed<?>> selected = panel.selectedLevels();
    Map<Path, String> folders = panel.writableFolders(panel.type());
    panel.folder().ifPresent(folders::remove);
    if (folders.isEmpty()) {
      throw new BadInput(msg("There is no other pack of yours. Pack > New pack makes one."));
    }
    JComboBox<Path> target =
        Choices.of(
            msg("Pack"),
            List.copyOf(folders.keySet()),
            folder -> Message.verbatim(folders.getOrDefault(folder, "")));
    Message title =
        move
            ? msgn("Move %d level", "Move %d levels", selected.size())
            : msgn("Copy %d level", "Copy %d levels", selected.size());
    if (dialogs.showForm(title, move ? Answer.MOVE : Answer.COPY, target)) {
      Path to = Choices.chosen(target);
      if (move) {
        Path from = folder();
        change(() -> operations.move(from, filesOf(selected), to));
      } else {
        List<LevelSource<?>> copies =
            selected.stream().<LevelSource<?>>map(files::credited).toList();
        change(() -> operations.add(to, Pack.MAX_LEVELS, copies));
      }
      panel.showFront();
    }
  }

  public void moveBy(int places) {
    PackList list = panel.levels();
    moveTo(
        places < 0
            ? list.rowAt(list.getMinSelectionIndex()) - 1
            : list.rowAt(list.getMaxSelectionIndex()) + 2);
  }

  /** Puts the selected levels before the one in that row. */
  void moveTo(int row) {
    List<Parsed<?>> selected = panel.selectedLevels();
    List<Parsed<?>> order = new ArrayList<>(panel.rows());
    int position =
        (int)
            order.subList(0, Numbers.clamp(row, 0, order.size())).stream()
                .filter(parsed -> !selected.contains(parsed))
                .count();
    order.removeAll(selected);
    order.addAll(position, selected);
    reorder(order);
    panel.levels().select(selected);
  }

  public void reorder(List<Parsed<?>> order) {
    if (!order.equals(panel.rows())) {
      Path folder = folder();
      change(() -> operations.reorder(folder, filesOf(order)));
    }
  }

  public void browseTrash() {
    List<Trash.Item> chosen = new ArrayList<>(LevelListDialog.chooseFromTrash(shell));
    // In playing order, so that each level finds those that were before it.
    chosen.sort(Comparator.comparingInt(item -> item.origin().position()));
    for (Trash.Item item : chosen) {
      Path place = operations.restore(item);
      panel.reload();
      boolean opens = Files.isDirectory(place) || Kinds.read(place).level() != null;
      if (opens) {
        files.open(place);
      }
      status.accept(
          opens
              ? msg("Done: %s.", history().undoName().orElseThrow())
              : msg("Restored as %s", place));
    }
  }

  public void undo() {
    replay(msg("Undone: %s.", history().undoName().orElseThrow()), operations::undo);
  }

  public void redo() {
    replay(msg("Redone: %s.", history().redoName().orElseThrow()), operations::redo);
  }

  private void replay(Message message, Supplier<PackOperations.Outcome> step) {
    List<PackOperations.Outcome> done = new ArrayList<>();
    ContentType<?> kind = panel.type();
    change(() -> done.add(step.get()));
    show(done.get(0).place(), kind);
    sayLast(
        done.get(0).trashed()
            ? Phrases.joined(" ", message, msg("What that removed is in the trash."))
            : message);
  }

  /** Shows a pack or level. If there is nothing to open, the list goes with the level in front. */
  private void show(Path place, ContentType<?> kind) {
    if (Files.isDirectory(place)) {
      if (panel.returnTo(place, kind).parsedLevels().isEmpty() || !panel.type().equals(kind)) {
        // In another pack or game, the next Delete would hit a level that was not meant.
        panel.select(List.of());
        return;
      }
    } else if (Kinds.read(place).level() != null) {
      files.glanceAt(Kinds.read(place));
    }
    panel.showFront();
  }

  private void closeAnd(List<Parsed<?>> levels, Runnable operation) {
    List<LevelFrame> frames = levelWindows.framesOf(levels);
    new Trash(home).keepUnsavedAfter(files.saving().unsaved(levels), () -> change(operation));
    frames.stream().filter(levelWindows.frames()::contains).forEach(levelWindows::close);
  }

  private void insert(int position, List<? extends LevelSource<?>> levels) {
    List<Path> added = new ArrayList<>();
    Path folder = folder();
    change(() -> added.addAll(operations.add(folder, position, levels)));
    files.open(added.get(0));
    // The new level is there to be worked on.
    SwingUtilities.invokeLater(() -> levelWindows.active().ifPresent(LevelFrame::activate));
  }

  /** A window whose file has gone closes, unless it holds edits. */
  private void change(Runnable operation) {
    List<LevelFrame> unedited =
        levelWindows.frames().stream().filter(frame -> !frame.document().modified()).toList();
    try {
      work.run(msg("Changing the pack"), operation);
      history().undoName().ifPresent(name -> sayLast(msg("Done: %s. Undo takes it back.", name)));
    } finally {
      unedited.stream()
          .filter(frame -> frame.document().file().filter(Files::notExists).isPresent())
          .forEach(levelWindows::close);
      levelWindows.documents().forEach(Document::syncWithDisk);
      panel.reload();
      files.saveDrafts();
      // Undo follows the focus, and is now for this.
      SwingUtilities.invokeLater(panel.levels()::requestFocusInWindow);
    }
  }

  /** After the hint of any level that the change brings to the front. */
  private void sayLast(Message message) {
    SwingUtilities.invokeLater(() -> status.accept(message));
  }

  private static List<Path> filesOf(List<Parsed<?>> levels) {
    return levels.stream().map(parsed -> Disk.path(parsed.file())).toList();
  }

  private Pack<?> pack() {
    return panel.entry().orElseThrow().pack();
  }

  private Path folder() {
    return panel.folder().orElseThrow();
  }
}
