package tricade.editor.action;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.core.BadInput;
import tricade.editor.canvas.LevelFrame;
import tricade.editor.canvas.LevelWindows;
import tricade.editor.dialog.Dialogs;
import tricade.editor.dialog.PictureDialog;
import tricade.editor.document.Document;
import tricade.editor.document.Drafts;
import tricade.editor.document.PackOperations;
import tricade.editor.document.PictureFile;
import tricade.editor.document.PictureImport;
import tricade.editor.panel.PackPanel;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.pack.PackFiles;
import tricade.store.pack.PackImport;
import tricade.store.pack.PackZip;

/** Opens and closes levels, and keeps their drafts. */
public final class FileActions {
  private static final int MAX_RECENT = 10;

  private final Home home;
  private final LevelWindows levelWindows;
  private final Dialogs dialogs;
  private final PackPanel packs;
  private final PackOperations operations;
  private final Drafts drafts;
  private final SaveActions saving;
  private final Consumer<String> status;
  private final List<Path> recent = new ArrayList<>();

  public FileActions(
      Home home,
      LevelWindows levelWindows,
      Dialogs dialogs,
      PackPanel packs,
      PackOperations operations,
      Consumer<String> status) {
    this.home = home;
    this.levelWindows = levelWindows;
    this.dialogs = dialogs;
    this.packs = packs;
    this.operations = operations;
    this.status = status;
    drafts = new Drafts(home, status);
    saving = new SaveActions(home, levelWindows, dialogs, packs, this::saved);
    levelWindows.onClosed(drafts::drop);
  }

  public SaveActions saving() {
    return saving;
  }

  public List<Path> recent() {
    return recent;
  }

  /** Opens a level, shows a pack, installs a zip or converts a picture, whichever the path is. */
  public void open(Path path) {
    if (PictureImport.isPicture(path)) {
      importPicture(path);
    } else if (PackZip.isZip(path)) {
      install(path);
    } else if (Files.isDirectory(path) || PackFiles.isSet(LevelType.LEVELS, path)) {
      Pack<Level> pack = packs.showPack(path);
      status.accept(String.join("  ", pack.errors()));

    } else {
      levelWindows
          .frameOf(path)
          .ifPresentOrElse(
              levelWindows::activate,
              () -> {
                if (!packs.knows(path) && Files.exists(PackFiles.indexFile(folderOf(path)))) {
                  packs.addExternal(folderOf(path));
                }
                show(Document.open(path));
              });
      remember(path);
    }
  }

  /** A level that has no file of its own to edit, such as a shipped one, opens as a copy. */
  public void open(Parsed<Level> parsed) {
    if (parsed.editable()) {
      open(Disk.path(parsed.file()));
      return;
    }
    levelWindows
        .frameOf(parsed)
        .ifPresentOrElse(
            levelWindows::activate,
            () -> show(Document.untitled(parsed.levelOrThrow())).setOriginal(parsed));
    packs.follow(true);
    status.accept("This is a copy: Save puts it among your own levels.");
  }

  /**
   * Opens a level from the list. Unless it is edited or double-clicked, the next one takes its tab.
   */
  public void glanceAt(Parsed<Level> parsed) {
    if (parsed.level() == null) {
      status.accept(parsed.firstError().orElse(""));
      return;
    }
    boolean wasOpen = levelWindows.frameOf(parsed).isPresent();
    open(parsed);
    levelWindows
        .frameOf(parsed)
        .filter(frame -> !wasOpen)
        .ifPresent(frame -> frame.setGlance(true));
  }

  void install(Path file) {
    PackImport.Result result = PackImport.install(file, home, List.of(LevelType.LEVELS));
    operations.imported(result.packs().stream().map(PackImport.Installed::path).toList());
    Path first = result.packs().get(0).path();
    if (Files.isDirectory(first)) {
      packs.showPack(first);
    } else {
      packs.reload();
      open(first);
    }
    status.accept(String.join("; ", result.summary()));
    if (!result.errors().isEmpty() || result.summary().size() > 1) {
      dialogs.showMessage(
          result.errors().isEmpty() ? "Installed" : "Installed, but not all of it can be played",
          String.join(
              "\n", Stream.concat(result.summary().stream(), result.errors().stream()).toList()));
    }
  }

  public void importPicture(Path file) {
    Optional<LevelFrame> front = levelWindows.active();
    int columns =
        front.map(frame -> frame.gridEditor().layout().columns()).orElse(Layout.USUAL_COLUMNS);
    new PictureDialog(PictureFile.read(file), columns)
        .show(dialogs, front.isPresent())
        .ifPresent(
            choice -> {
              if (choice.answer().equals(PictureDialog.THIS_LEVEL)) {
                front.orElseThrow().gridEditor().change("Picture", choice.layout());
              } else {
                show(Document.untitled(Level.BLANK))
                    .document()
                    .edit(
                        "Picture",
                        Level.BLANK
                            .withName(Disk.name(file).replaceFirst("\\.[^.]*$", ""))
                            .withLayout(choice.layout()));
              }
            });
  }

  public void close(LevelFrame frame) {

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
            SaveActions.pictures(orphans.stream().map(Drafts.Orphan::document).toList()),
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

  /**
   * Opens a window for the document. Those that were only glanced at, or never drawn in, make way.
   */
  private LevelFrame show(Document document) {
    List<LevelFrame> before = levelWindows.frames();
    LevelFrame frame = levelWindows.show(document);
    before.stream().filter(LevelFrame::isDisposable).forEach(this::close);
    return frame;
  }

  private void saved(Document document) {
    drafts.drop(document);
    document.file().ifPresent(this::remember);
    packs.reload();
    packs.follow(true);
    status.accept("Saved " + document.file().orElseThrow());
  }

  private void remember(Path file) {
    Path path = file.toAbsolutePath().normalize();
    recent.remove(path);
    recent.add(0, path);
    recent.subList(Math.min(MAX_RECENT, recent.size()), recent.size()).clear();
  }

  private static Path folderOf(Path file) {
    return Objects.requireNonNull(file.toAbsolutePath().getParent());
  }
}
