package tricade.editor.action;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import tricade.core.BadInput;
import tricade.editor.document.Document;
import tricade.editor.document.Drafts;
import tricade.editor.document.PictureImport;
import tricade.editor.panel.Dialogs;
import tricade.editor.panel.LevelFrame;
import tricade.editor.panel.LevelWindows;
import tricade.editor.panel.PackPanel;
import tricade.level.FileNames;
import tricade.level.Layout;
import tricade.level.Level;
import tricade.level.Pack;
import tricade.level.ParsedLevel;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.PackExchange;
import tricade.store.PackFiles;

/** Opens, saves and closes levels, asking first wherever work could be lost. */
public final class FileActions {
  private static final int MAX_RECENT = 10;

  /** A folder that a level can be saved in. */
  private record Destination(String name, Path folder) {
    @Override
    public String toString() {
      return Dialogs.asPlainText(name);
    }
  }

  private final Home home;
  private final LevelWindows levelWindows;
  private final Dialogs dialogs;
  private final PackPanel packs;
  private final Drafts drafts;
  private final Consumer<String> status;
  private final List<String> recent = new ArrayList<>();

  public FileActions(
      Home home,
      LevelWindows levelWindows,
      Dialogs dialogs,
      PackPanel packs,
      Consumer<String> status) {
    this.home = home;
    this.levelWindows = levelWindows;
    this.dialogs = dialogs;
    this.packs = packs;
    this.status = status;
    drafts = new Drafts(home, status);
  }

  public List<String> recent() {
    return recent;
  }

  /** Opens a level, shows a pack, installs a zip or converts a picture, whichever the path is. */
  public void open(Path path) {
    if (PictureImport.isPicture(path)) {
      importPicture(path);
    } else if (PackExchange.isZip(path)) {
      install(path);
    } else if (Files.isDirectory(path) || PackFiles.isSet(path)) {
      Pack pack = packs.showPack(path);
      status.accept(String.join("  ", pack.errors()));
      pack.parsedLevels().stream()
          .filter(parsed -> parsed.level() != null)
          .findFirst()
          .ifPresent(this::open);
    } else {
      levelWindows
          .frameOf(path)
          .ifPresentOrElse(levelWindows::activate, () -> show(Document.open(path)));
      remember(path);
    }
  }

  /** A level that has no file of its own to edit, such as a shipped one, opens as a copy. */
  public void open(ParsedLevel parsed) {
    if (parsed.editable()) {
      open(Disk.path(parsed.file()));
    } else {
      show(Document.untitled(parsed.levelOrThrow()));
      status.accept("This is a copy: Save puts it among your own levels.");
    }
  }

  void install(Path file) {
    PackExchange.Installed installed = PackExchange.install(file, home);
    packs.showPack(Files.isDirectory(installed.path()) ? installed.path() : home.levels());
    status.accept(installed.summary());
    if (!installed.pack().errors().isEmpty()) {
      dialogs.showMessage(
          "Installed, but not all of it can be played",
          String.join("\n", installed.pack().errors()));
    }
  }

  public void importPicture(Path file) {
    int columns =
        levelWindows
            .active()
            .map(frame -> frame.document().level().layout().columns())
            .orElse(Layout.USUAL_COLUMNS);
    Document document = Document.untitled(Level.BLANK);
    document.edit(
        Level.BLANK
            .withName(Disk.name(file).replaceFirst("\\.[^.]*$", ""))
            .withLayout(PictureImport.fit(PictureImport.read(file), columns)));
    show(document);
  }

  /** Says whether the level was saved. */
  public boolean save(Document document) {
    Path file = document.file().orElse(null);
    if (file == null) {
      return saveAs(document);
    }
    String answer =
        !document.changedOnDisk()
            ? "Overwrite"
            : dialogs.ask(
                "Changed on disk",
                Disk.name(file) + " was changed by another program since it was opened here.",
                "Save a copy",
                "Overwrite",
                "Cancel");
    return answer.equals("Save a copy")
        ? saveAs(document)
        : answer.equals("Overwrite") && write(document, file);
  }

  public boolean saveAs(Document document) {
    JTextField name = Dialogs.textField("Name", document.title());
    JComboBox<Destination> pack = new JComboBox<>();
    pack.setName("Pack");
    packs
        .writableFolders()
        .forEach((folder, title) -> pack.addItem(new Destination(title, folder)));
    while (dialogs.showForm("Save level", "Save", name, pack)) {
      if (name.getText().isBlank()) {
        dialogs.showMessage("Save level", "A level needs a name to be saved under.");
        continue;
      }
      Path folder = pack.getItemAt(pack.getSelectedIndex()).folder();
      String wanted = FileNames.safe(name.getText()) + FileNames.EXTENSION;
      Path file =
          folder.resolve(
              Disk.path(
                  Disk.list(folder).stream()
                      .filter(wanted::equalsIgnoreCase)
                      .findFirst()
                      .orElse(wanted)));
      if (levelWindows.frameOf(file).filter(frame -> frame.document() != document).isPresent()) {
        dialogs.showMessage(
            "Save level",
            Disk.name(file)
                + " is open in another window. Close that first, or choose another name.");
      } else if (!Files.exists(file) || dialogs.mayReplace(file)) {
        document.edit(document.level().withName(name.getText()));
        return write(document, file);
      }
    }
    return false;
  }

  /** Offers to save unsaved changes. Returns false if the user cancels or the save fails. */
  public boolean mayClose(LevelFrame frame) {
    Document document = frame.document();
    document.syncWithDisk();
    if (!document.modified()) {
      return true;
    }
    levelWindows.activate(frame);
    String answer =
        dialogs.ask(
            "Unsaved changes",
            "Save the changes to " + BadInput.quote(document.title()) + "?",
            "Save",
            "Discard",
            "Cancel");
    return answer.equals("Discard") || (answer.equals("Save") && save(document));
  }

  public void close(LevelFrame frame) {
    drafts.drop(frame.document());
    levelWindows.close(frame);
  }

  public void saveDrafts() {
    try {
      levelWindows.documents().forEach(drafts::keep);
    } catch (BadInput e) {
      status.accept(e.getMessage());
    }
  }

  public void offerDrafts() {
    List<Drafts.Orphan> orphans = drafts.orphans();
    if (orphans.isEmpty()) {
      return;
    }
    String names =
        orphans.stream()
            .map(orphan -> BadInput.quote(orphan.document().title()))
            .collect(joining(", "));
    String answer =
        dialogs.ask(
            "Unsaved work",
            "The editor was not closed properly, and kept your changes to " + names + ".",
            "Recover",
            "Discard",
            "Later");
    for (Drafts.Orphan orphan : orphans) {
      if (answer.equals("Recover")) {
        orphan
            .document()
            .file()
            .flatMap(levelWindows::frameOf)
            .filter(frame -> !frame.document().modified())
            .ifPresent(this::close);
        show(orphan.document());
        drafts.adopt(orphan);
      } else if (answer.equals("Discard")) {
        drafts.discard(orphan);
      }
    }
  }

  /** Opens a window for the document, and closes the initial blank level if it is untouched. */
  private void show(Document document) {
    List<LevelFrame> before = levelWindows.frames();
    levelWindows.show(document);
    if (before.size() == 1) {
      Document only = before.get(0).document();
      if (only.file().isEmpty()
          && only.level().equals(Level.BLANK)
          && only.history().lastDone() + only.history().lastUndone() == 0) {
        close(before.get(0));
      }
    }
  }

  private boolean write(Document document, Path file) {
    if (!dialogs.runOrShowError(() -> document.saveTo(file))) {
      return false;
    }
    drafts.drop(document);
    remember(file);
    packs.reload();
    status.accept("Saved " + file);
    return true;
  }

  private void remember(Path file) {
    String path = file.toAbsolutePath().normalize().toString();
    recent.remove(path);
    recent.add(0, path);
    recent.subList(Math.min(MAX_RECENT, recent.size()), recent.size()).clear();
  }
}
