package tricade.editor.action;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JTextField;
import tricade.editor.document.Document;
import tricade.editor.document.History;
import tricade.editor.document.PackOperations;
import tricade.editor.panel.Dialogs;
import tricade.editor.panel.LevelFrame;
import tricade.editor.panel.LevelWindows;
import tricade.editor.panel.PackPanel;
import tricade.level.Extras;
import tricade.level.Level;
import tricade.level.Pack;
import tricade.level.ParsedLevel;
import tricade.level.Rules;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.Library;
import tricade.store.PackExchange;

/** The actions on the selected pack and its levels. */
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

  public boolean canChangeLevel() {
    return canChange() && panel.selectedLevel().isPresent();
  }

  public boolean isOwnPack() {
    return canChange() && panel.entry().orElseThrow().origin() == Library.Origin.OWN;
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
    change(() -> operations.deletePack(folder()));
    status.accept("The pack is in " + home.trash() + "; Undo brings it back.");
  }

  /** The file ending picks the format: ".zip" for a Tricade pack, "" for an LBreakout set. */
  public void export(String ending) {
    dialogs
        .chooseToWrite("Export the pack", pack().name(), ending)
        .filter(target -> saveOpenLevels())
        .ifPresent(
            target -> {
              List<String> approximations =
                  PackExchange.export(panel.entry().orElseThrow(), target);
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
        .or(() -> dialogs.chooseToOpen("Import a zip or an LBreakout set", null))
        .ifPresent(files::install);
  }

  public void openSelected() {
    panel.selectedLevel().ifPresent(files::open);
  }

  public void addLevel() {
    int count = pack().parsedLevels().size();
    insert(
        count,
        new Level(
            "Level " + (count + 1),
            pack().author(),
            Rules.DEFAULT,
            Level.BLANK.layout(),
            Extras.NONE));
  }

  public void duplicate() {
    Level level =
        levelWindows
            .frameOf(selectedFile())
            .map(frame -> frame.document().level())
            .orElseGet(selectedLevel()::levelOrThrow);
    insert(
        panel.levels().getSelectedIndex() + 1, level.withName(selectedLevel().title() + " copy"));
  }

  public void rename() {
    JTextField name = Dialogs.textField("Name", selectedLevel().title());
    if (dialogs.showForm("Rename level", "Rename", name) && !name.getText().isBlank()) {
      change(() -> operations.rename(folder(), selectedFile(), name.getText()));
    }
  }

  public void delete() {
    Path file = selectedFile();
    Optional<LevelFrame> unchanged =
        levelWindows.frameOf(file).filter(frame -> !frame.document().modified());
    change(() -> operations.delete(folder(), file));
    unchanged.ifPresent(files::close);
    status.accept(Disk.name(file) + " is in " + home.trash() + "; Undo brings it back.");
  }

  public void moveBy(int places) {
    moveTo(panel.levels().getSelectedIndex() + places);
  }

  void moveTo(int position) {
    int from = panel.levels().getSelectedIndex();
    if (position >= 0 && position < pack().parsedLevels().size() && position != from) {
      change(() -> operations.reorder(folder(), from, position));
      panel.selectLevel(position);
    }
  }

  History<PackOperations.Step> history() {
    return operations.history();
  }

  void undo() {
    change(operations::undo);
  }

  void redo() {
    change(operations::redo);
  }

  /** Offers to save the pack's open levels, so an export has their edits. False if cancelled. */
  private boolean saveOpenLevels() {
    List<Document> unsaved =
        levelWindows.documents().stream()
            .filter(Document::modified)
            .filter(
                document ->
                    pack().parsedLevels().stream()
                        .anyMatch(
                            parsed ->
                                parsed.editable() && document.isFile(Disk.path(parsed.file()))))
            .toList();
    String answer =
        unsaved.isEmpty()
            ? "Save"
            : dialogs.ask(
                "Unsaved changes",
                "Some levels of this pack have unsaved changes.",
                "Save",
                "Export without",
                "Cancel");
    return answer.equals("Save")
        ? unsaved.stream().allMatch(files::save)
        : !answer.equals("Cancel");
  }

  private void insert(int position, Level level) {
    Path file = operations.add(folder(), position, level);
    panel.reload();
    panel.selectLevel(position);
    files.open(file);
  }

  private void change(Runnable operation) {
    try {
      operation.run();
    } finally {
      levelWindows.documents().forEach(Document::syncWithDisk);
      panel.reload();
    }
  }

  private Pack pack() {
    return panel.entry().orElseThrow().pack();
  }

  private Path folder() {
    return panel.folder().orElseThrow();
  }

  private ParsedLevel selectedLevel() {
    return panel.selectedLevel().orElseThrow();
  }

  private Path selectedFile() {
    return Disk.path(selectedLevel().file());
  }
}
