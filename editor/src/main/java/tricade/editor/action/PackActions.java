package tricade.editor.action;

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
import tricade.bricks.level.Extras;
import tricade.bricks.level.Level;
import tricade.bricks.level.Rules;
import tricade.bricks.level.text.LevelType;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.editor.canvas.LevelFrame;
import tricade.editor.canvas.LevelWindows;
import tricade.editor.dialog.Choices;
import tricade.editor.dialog.Dialogs;
import tricade.editor.dialog.TrashDialog;
import tricade.editor.document.Document;
import tricade.editor.document.History;
import tricade.editor.document.PackOperations;
import tricade.editor.document.Trash;
import tricade.editor.panel.PackPanel;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.pack.Library;
import tricade.store.pack.PackFiles;

/** The actions on the pack in the list and its selected levels. They have an undo of their own. */
public final class PackActions {
  private final PackPanel panel;
  private final LevelWindows levelWindows;
  private final FileActions files;
  private final Dialogs dialogs;
  private final Consumer<String> status;
  private final PackOperations operations;
  private final Home home;

  public PackActions(
      Home home,
      PackPanel panel,
      LevelWindows levelWindows,
      FileActions files,
      PackOperations operations,
      Dialogs dialogs,
      Consumer<String> status) {
    this.home = home;
    this.panel = panel;
    this.levelWindows = levelWindows;
    this.files = files;
    this.dialogs = dialogs;
    this.status = status;
    this.operations = operations;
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

  public History<PackOperations.Change> history() {
    return operations.history();
  }

  public void create() {
    JTextField name = Dialogs.textField("Name", "New pack");
    JTextField author = Dialogs.textField("Author", "");
    if (dialogs.showForm("New pack", "Create", name, author)) {
      panel.showPack(operations.createPack(name.getText(), author.getText()));
      status.accept("The pack is empty. The + under its list adds a level.");
    }
  }

  public void describe() {
    JTextField name = Dialogs.textField("Name", pack().name());
    JTextField author = Dialogs.textField("Author", pack().author());
    if (dialogs.showForm("Pack properties", "OK", name, author)) {
      change(() -> operations.describePack(folder(), name.getText(), author.getText()));
    }
  }

  public void deletePack() {
    List<Parsed<Level>> levels = panel.rows();
    Path folder = folder();
    String what =
        BadInput.quote(pack().name()) + " with its " + Numbers.count(levels.size(), "level");
    if (files.saving().mayDelete("Delete pack", what, levels)) {
      closeAnd(levels, () -> operations.deletePack(folder));
      panel.follow(true);
    }
  }

  /** Gives the selected levels tabs that stay. */
  public void keepOpen() {
    for (Parsed<Level> parsed : panel.selectedLevels()) {
      files.open(parsed);
      levelWindows.frameOf(parsed).ifPresent(frame -> frame.setGlance(false));
    }
  }

  public void addLevel() {
    int count = panel.rows().size();
    insert(
        count,
        List.of(
            new Level(
                "Level " + (count + 1),
                pack().author(),
                Rules.DEFAULT,
                Level.BLANK.layout(),
                Extras.NONE)));
  }

  public void duplicate() {
    insert(
        panel.levels().getMaxSelectionIndex() + 1,
        panel.selectedLevels().stream()
            .map(levelWindows::current)
            .map(level -> level.withName(level.name() + " copy"))
            .toList());
  }

  public void rename() {
    Parsed<Level> parsed = panel.selectedLevels().get(0);
    JTextField name = Dialogs.textField("Name", levelWindows.current(parsed).name());
    if (dialogs.showForm("Rename level", "Rename", name) && !name.getText().isBlank()) {
      change(() -> operations.rename(folder(), Disk.path(parsed.file()), name.getText()));
    }
  }

  public void delete() {
    List<Parsed<Level>> selected = panel.selectedLevels();
    int row = panel.levels().getMinSelectionIndex();
    Path folder = folder();
    boolean single = selected.size() == 1;
    String what =
        single
            ? BadInput.quote(files.saving().titleOf(selected.get(0)))
            : "these " + selected.size() + " levels";
    if ((single && files.saving().unsaved(selected).isEmpty())
        || files.saving().mayDelete("Delete", what, selected)) {
      closeAnd(selected, () -> operations.delete(folder, filesOf(selected)));
      show(folder);
      if (panel.folder().equals(Optional.of(folder))) {
        panel.levels().setSelectedIndex(Math.min(row, panel.rows().size() - 1));
      }
    }
  }

  /** Copies or moves the selected levels to the end of a pack that the designer chooses. */
  public void sendToPack(boolean move) {
    List<Parsed<Level>> selected = panel.selectedLevels();
    Map<Path, String> folders = panel.writableFolders();
    panel.folder().ifPresent(folders::remove);
    if (folders.isEmpty()) {
      throw new BadInput("There is no other pack of yours. Pack > New pack makes one.");
    }
    JComboBox<Path> target =
        Choices.of(
            "Pack", List.copyOf(folders.keySet()), folder -> folders.getOrDefault(folder, ""));
    String verb = move ? "Move" : "Copy";
    if (dialogs.showForm(verb + " " + Numbers.count(selected.size(), "level"), verb, target)) {
      change(
          move
              ? () -> operations.move(folder(), filesOf(selected), Choices.chosen(target))
              : () ->
                  operations.add(
                      Choices.chosen(target),
                      Pack.MAX_LEVELS,
                      selected.stream().map(levelWindows::current).toList()));
      panel.follow(true);
    }
  }

  public void moveBy(int places) {
    moveTo(
        places < 0
            ? panel.levels().getMinSelectionIndex() - 1
            : panel.levels().getMaxSelectionIndex() + 2);
  }

  /** Puts the selected levels before the one in that row. */
  void moveTo(int row) {
    List<Parsed<Level>> selected = panel.selectedLevels();
    List<Parsed<Level>> order = new ArrayList<>(panel.rows());
    int position =
        (int)
            order.subList(0, Numbers.clamp(row, 0, order.size())).stream()
                .filter(parsed -> !selected.contains(parsed))
                .count();
    order.removeAll(selected);
    order.addAll(position, selected);
    reorder(order);
    panel.levels().addSelectionInterval(position, position + selected.size() - 1);
  }

  public void reorder(List<Parsed<Level>> order) {
    if (!order.equals(panel.rows())) {
      change(() -> operations.reorder(folder(), filesOf(order)));
    }
  }

  public void browseTrash() {
    List<Trash.Item> chosen =
        new ArrayList<>(TrashDialog.choose(dialogs, new Trash(home).items(), home));
    // In playing order, so that each level finds those that were before it.
    chosen.sort(Comparator.comparingInt(item -> item.origin().position()));
    for (Trash.Item item : chosen) {
      Path place = operations.restore(item);
      panel.reload();
      boolean opens =
          Files.isDirectory(place) || PackFiles.readLevel(LevelType.LEVELS, place).level() != null;
      if (opens) {
        files.open(place);
      }
      status.accept(
          opens ? "Done: " + history().undoName().orElseThrow() + "." : "Restored as " + place);
    }
  }

  public void undo() {
    replay("Undone: " + history().undoName().orElseThrow(), operations::undo);
  }

  public void redo() {
    replay("Redone: " + history().redoName().orElseThrow(), operations::redo);
  }

  private void replay(String message, Supplier<PackOperations.Outcome> step) {
    List<PackOperations.Outcome> done = new ArrayList<>();
    change(() -> done.add(step.get()));
    show(done.get(0).place());
    status.accept(message + (done.get(0).trashed() ? ". What that removed is in the trash." : "."));
  }

  /** Shows a pack or level. If there is nothing to open, the list goes with the level in front. */
  private void show(Path place) {
    if (Files.isDirectory(place)) {
      panel.showPack(place);
    } else if (PackFiles.readLevel(LevelType.LEVELS, place).level() != null) {
      files.glanceAt(PackFiles.readLevel(LevelType.LEVELS, place));
    }
    panel.follow(true);
  }

  private void closeAnd(List<Parsed<Level>> levels, Runnable operation) {
    List<LevelFrame> frames = levelWindows.framesOf(levels);
    new Trash(home).keepUnsavedAfter(files.saving().unsaved(levels), () -> change(operation));
    frames.stream().filter(levelWindows.frames()::contains).forEach(files::close);
  }

  private void insert(int position, List<Level> levels) {
    List<Path> added = new ArrayList<>();
    change(() -> added.addAll(operations.add(folder(), position, levels)));
    files.open(added.get(0));
  }

  /** A window whose file has gone closes, unless it holds edits. */
  private void change(Runnable operation) {
    List<LevelFrame> unedited =
        levelWindows.frames().stream().filter(frame -> !frame.document().modified()).toList();
    try {
      operation.run();
      history()
          .undoName()
          .ifPresent(
              name -> status.accept("Done: " + name + ". The arrow under the list undoes it."));
    } finally {
      unedited.stream()
          .filter(frame -> frame.document().file().filter(Files::notExists).isPresent())
          .forEach(files::close);
      levelWindows.documents().forEach(Document::syncWithDisk);
      panel.reload();
    }
  }

  private static List<Path> filesOf(List<Parsed<Level>> levels) {
    return levels.stream().map(parsed -> Disk.path(parsed.file())).toList();
  }

  private Pack<Level> pack() {
    return panel.entry().orElseThrow().pack();
  }

  private Path folder() {
    return panel.folder().orElseThrow();
  }
}
