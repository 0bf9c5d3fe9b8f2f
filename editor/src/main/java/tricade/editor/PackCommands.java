package tricade.editor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JTextField;
import tricade.editor.document.Document;
import tricade.editor.document.History;
import tricade.editor.document.PackOperations;
import tricade.level.Extras;
import tricade.level.Level;
import tricade.level.Pack;
import tricade.level.Reading;
import tricade.level.Rules;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.Library;
import tricade.store.PackExchange;

/** What can be done to the chosen pack and its levels. */
final class PackCommands {
  private final PackPanel panel;
  private final Desk desk;
  private final Filing filing;
  private final Dialogs dialogs;
  private final Consumer<String> status;
  private final PackOperations operations;
  private final Home home;

  PackCommands(
      Home home,
      PackPanel panel,
      Desk desk,
      Filing filing,
      Dialogs dialogs,
      Consumer<String> status) {
    this.home = home;
    this.panel = panel;
    this.desk = desk;
    this.filing = filing;
    this.dialogs = dialogs;
    this.status = status;
    operations = new PackOperations(home, desk::documents);
  }

  boolean canChange() {
    return panel.folder().isPresent();
  }

  boolean canChangeLevel() {
    return canChange() && panel.chosen().isPresent();
  }

  boolean isOwnPack() {
    return canChange() && panel.shelf().orElseThrow().origin() == Library.Origin.OWN;
  }

  void create() {
    JTextField name = Dialogs.textField("Name", "New pack");
    JTextField author = Dialogs.textField("Author", "");
    if (dialogs.form("New pack", "Create", name, author)) {
      panel.showPack(operations.createPack(name.getText(), author.getText()));
      status.accept("The pack is empty. The + under its list adds a level.");
    }
  }

  void describe() {
    JTextField name = Dialogs.textField("Name", pack().name());
    JTextField author = Dialogs.textField("Author", pack().author());
    if (dialogs.form("Pack properties", "OK", name, author)) {
      change(() -> operations.describePack(folder(), name.getText(), author.getText()));
    }
  }

  void deletePack() {
    change(() -> operations.deletePack(folder()));
    status.accept("The pack is in " + home.trash() + "; Undo brings it back.");
  }

  /** The ending is ".zip" for a pack of ours, and none for an LBreakout set. */
  void export(String ending) {
    dialogs
        .chooseToWrite("Export the pack", pack().name(), ending)
        .filter(target -> saveOpenLevels())
        .ifPresent(
            target -> {
              List<String> approximations =
                  PackExchange.export(panel.shelf().orElseThrow(), target);
              status.accept("Exported " + target);
              if (!approximations.isEmpty()) {
                dialogs.tell(
                    "LBreakout has no exact match for these", String.join("\n", approximations));
              }
            });
  }

  /** Copies the set that is shown into the home folder; if none is, asks for a file. */
  void importPack() {
    Optional<Path> shownSet = panel.shelf().map(Library.Shelf::path).filter(Files::isRegularFile);
    shownSet
        .or(() -> dialogs.chooseToOpen("Import a zip or an LBreakout set", null))
        .ifPresent(filing::install);
  }

  void openChosen() {
    panel.chosen().ifPresent(filing::open);
  }

  void addLevel() {
    int count = pack().readings().size();
    insert(
        count,
        new Level(
            "Level " + (count + 1),
            pack().author(),
            Rules.DEFAULT,
            Level.BLANK.layout(),
            Extras.NONE));
  }

  void duplicate() {
    Level level =
        desk.frameOf(chosenFile())
            .map(frame -> frame.document().level())
            .orElseGet(chosen()::levelOrThrow);
    insert(panel.levels().getSelectedIndex() + 1, level.withName(chosen().title() + " copy"));
  }

  void rename() {
    JTextField name = Dialogs.textField("Name", chosen().title());
    if (dialogs.form("Rename level", "Rename", name) && !name.getText().isBlank()) {
      change(() -> operations.rename(folder(), chosenFile(), name.getText()));
    }
  }

  void delete() {
    Path file = chosenFile();
    Optional<LevelFrame> unchanged =
        desk.frameOf(file).filter(frame -> !frame.document().modified());
    change(() -> operations.delete(folder(), file));
    unchanged.ifPresent(filing::close);
    status.accept(Disk.name(file) + " is in " + home.trash() + "; Undo brings it back.");
  }

  void moveBy(int places) {
    moveTo(panel.levels().getSelectedIndex() + places);
  }

  void moveTo(int position) {
    int from = panel.levels().getSelectedIndex();
    if (position >= 0 && position < pack().readings().size() && position != from) {
      change(() -> operations.reorder(folder(), from, position));
      panel.choose(position);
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

  /** So that a pack is not given away without its latest edits by mistake. */
  private boolean saveOpenLevels() {
    List<Document> unsaved =
        desk.documents().stream()
            .filter(Document::modified)
            .filter(
                document ->
                    pack().readings().stream()
                        .anyMatch(
                            reading ->
                                reading.editable() && document.isFile(Disk.path(reading.file()))))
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
        ? unsaved.stream().allMatch(filing::save)
        : !answer.equals("Cancel");
  }

  private void insert(int position, Level level) {
    Path file = operations.add(folder(), position, level);
    panel.reload();
    panel.choose(position);
    filing.open(file);
  }

  private void change(Runnable operation) {
    try {
      operation.run();
    } finally {
      desk.documents().forEach(Document::followDisk);
      panel.reload();
    }
  }

  private Pack pack() {
    return panel.shelf().orElseThrow().pack();
  }

  private Path folder() {
    return panel.folder().orElseThrow();
  }

  private Reading chosen() {
    return panel.chosen().orElseThrow();
  }

  private Path chosenFile() {
    return Disk.path(chosen().file());
  }
}
