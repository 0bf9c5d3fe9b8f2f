package tricade.editor.action;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.editor.canvas.LevelFrame;
import tricade.editor.canvas.LevelWindows;
import tricade.editor.dialog.Choices;
import tricade.editor.dialog.Dialogs;
import tricade.editor.dialog.Thumbnails;
import tricade.editor.dialog.TrashDialog;
import tricade.editor.document.Document;
import tricade.editor.document.History;
import tricade.editor.document.PackOperations;
import tricade.editor.document.Trash;
import tricade.editor.panel.PackPanel;
import tricade.level.Extras;
import tricade.level.Level;
import tricade.level.Pack;
import tricade.level.ParsedLevel;
import tricade.level.Rules;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.Library;
import tricade.store.PackExport;
import tricade.store.PackFiles;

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
      Dialogs dialogs,
      Consumer<String> status) {
    this.home = home;
    this.panel = panel;
    this.levelWindows = levelWindows;
    this.files = files;
    this.dialogs = dialogs;
    this.status = status;
    operations = new PackOperations(home, levelWindows::documents);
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

  public History<PackOperations.Step> history() {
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
    if (dialogs
            .ask(
                "Delete pack",
                "Move "
                    + BadInput.quote(pack().name())
                    + " with its "
                    + Numbers.count(panel.rows().size(), "level")
                    + " to the trash?",
                pack().levels().stream()
                    .map(level -> Thumbnails.captioned(level.name(), level))
                    .toList(),
                "Cancel",
                "Delete")
            .equals("Delete")
        && mayClose(panel.rows())) {
      closeAnd(panel.rows(), () -> operations.deletePack(folder()));
    }
  }

  /** The file ending picks the format: ".zip" for a Tricade pack, "" for an LBreakout set. */
  public void export(String ending) {
    dialogs
        .chooseToWrite("Export the pack", pack().name(), ending)
        .filter(target -> saveOpenLevels())
        .ifPresent(
            target -> {
              PackExport.refuseSource(panel.entry().orElseThrow(), target);
              if (Files.isRegularFile(target)) {
                new Trash(home).keepCopy(target);
              }
              List<String> approximations = PackExport.write(panel.entry().orElseThrow(), target);
              status.accept("Exported " + target);
              if (!approximations.isEmpty()) {
                dialogs.showMessage(
                    "LBreakout has no exact match for these", String.join("\n", approximations));
              }
            });
  }

  /**
   * Copies the selected LBreakout set into the home folder; if none is selected, asks for a file.
   */
  public void importPack() {
    Optional<Path> shownSet = panel.entry().map(Library.Entry::path).filter(Files::isRegularFile);
    shownSet
        .or(() -> dialogs.chooseToOpen("Import a zip, a folder or an LBreakout set", null))
        .ifPresent(files::install);
  }

  /** Gives the selected levels tabs that stay. */
  public void keepOpen() {
    for (ParsedLevel parsed : panel.selectedLevels()) {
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
    ParsedLevel parsed = panel.selectedLevels().get(0);
    JTextField name = Dialogs.textField("Name", levelWindows.current(parsed).name());
    if (dialogs.showForm("Rename level", "Rename", name) && !name.getText().isBlank()) {
      change(() -> operations.rename(folder(), Disk.path(parsed.file()), name.getText()));
    }
  }

  public void delete() {
    List<ParsedLevel> selected = panel.selectedLevels();
    int row = panel.levels().getMinSelectionIndex();
    Path folder = folder();
    if (mayClose(selected)) {
      closeAnd(selected, () -> operations.delete(folder, filesOf(selected)));
      panel.showPack(folder);
      panel.levels().setSelectedIndex(Math.min(row, panel.rows().size() - 1));
    }
  }

  /** Copies or moves the selected levels to the end of a pack that the designer chooses. */
  public void sendToPack(boolean move) {
    List<ParsedLevel> selected = panel.selectedLevels();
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
    List<ParsedLevel> selected = panel.selectedLevels();
    List<ParsedLevel> order = new ArrayList<>(panel.rows());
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

  public void reorder(List<ParsedLevel> order) {
    if (!order.equals(panel.rows())) {
      change(() -> operations.reorder(folder(), filesOf(order)));
    }
  }

  public void browseTrash() {
    for (Trash.Item item : TrashDialog.choose(dialogs, new Trash(home).items(), home.levels())) {
      Path place = operations.restore(item);
      panel.reload();
      if (Files.isDirectory(place) || PackFiles.readLevel(place).level() != null) {
        files.open(place);
      }
      status.accept("Restored as " + place);
    }
  }

  public void undo() {
    String name = history().undoName().orElseThrow();
    change(operations::undo);
    status.accept("Undone: " + name + ". Whatever that removed is in the trash.");
  }

  public void redo() {
    change(operations::redo);
  }

  private boolean mayClose(List<ParsedLevel> levels) {
    return files.saving().mayClose(framesOf(levels));
  }

  private void closeAnd(List<ParsedLevel> levels, Runnable operation) {
    List<LevelFrame> frames = framesOf(levels);
    change(operation);
    frames.stream().filter(levelWindows.frames()::contains).forEach(files::close);
  }

  /** Offers to save the pack's open levels, so an export has their edits. False if cancelled. */
  private boolean saveOpenLevels() {
    List<LevelFrame> unsaved =
        framesOf(panel.rows()).stream()
            .filter(frame -> frame.document().modified() && frame.document().file().isPresent())
            .toList();
    String answer =
        unsaved.isEmpty()
            ? "Save"
            : dialogs.ask(
                "Unsaved changes",
                "These levels of the pack have unsaved changes.",
                SaveActions.pictures(unsaved.stream().map(LevelFrame::document).toList()),
                "Save",
                "Export without",
                "Cancel");
    return answer.equals("Save")
        ? files.saving().saveAll(unsaved)
        : answer.equals("Export without");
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

  private List<LevelFrame> framesOf(List<ParsedLevel> levels) {
    return levels.stream().flatMap(parsed -> levelWindows.frameOf(parsed).stream()).toList();
  }

  private static List<Path> filesOf(List<ParsedLevel> levels) {
    return levels.stream().map(parsed -> Disk.path(parsed.file())).toList();
  }

  private Pack pack() {
    return panel.entry().orElseThrow().pack();
  }

  private Path folder() {
    return panel.folder().orElseThrow();
  }
}
