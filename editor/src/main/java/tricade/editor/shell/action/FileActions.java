package tricade.editor.shell.action;

import static java.util.stream.Collectors.joining;
import static tricade.language.Messages.msg;

import java.awt.Dimension;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.Icon;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.core.BadInput;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.Drafts;
import tricade.editor.shell.document.Kinds;
import tricade.editor.shell.document.LevelSource;
import tricade.editor.shell.document.PackOperations;
import tricade.editor.shell.document.Phrases;
import tricade.editor.shell.frame.LevelWindows;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.panel.PackPanel;
import tricade.editor.shell.widget.Answer;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.LongWork;
import tricade.language.Message;
import tricade.play.achievement.Deed;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.pack.Library;
import tricade.store.pack.PackFiles;
import tricade.store.pack.PackImport;
import tricade.store.pack.PackZip;

/** Opens and closes levels, and keeps their drafts. */
public final class FileActions {
  private static final int MAX_RECENT = 10;

  private final Home home;
  private final LongWork work;
  private final Shell shell;
  private final LevelWindows levelWindows;
  private final Dialogs dialogs;
  private final PackPanel packs;
  private final PackOperations operations;
  private final Drafts drafts;
  private final SaveActions saving;
  private final Consumer<Message> status;
  private final List<Path> recent = new ArrayList<>();

  public FileActions(Shell shell, PackPanel packs, PackOperations operations, LongWork work) {
    home = shell.home();
    levelWindows = shell.windows();
    dialogs = shell.dialogs();
    status = shell.status();
    this.shell = shell;
    this.packs = packs;
    this.operations = operations;
    this.work = work;
    drafts = new Drafts(home, notice -> status.accept(Message.verbatim(notice)));
    saving = new SaveActions(shell, packs, operations, work, this::saved);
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
    if (levelWindows.workbenches().stream().anyMatch(workbench -> workbench.convert(path))) {
      return;
    }
    if (PackZip.isZip(path)) {
      install(path);
    } else if (Files.isDirectory(path) || PackFiles.isSet(Kinds.at(path), path)) {
      Pack<?> pack = packs.showPack(path);
      status.accept(Phrases.joined("  ", pack.errorMessages()));

    } else {
      levelWindows
          .frameOf(path)
          .ifPresentOrElse(
              levelWindows::activate,
              () -> {
                packs.addPackOf(path);
                levelWindows.show(Document.open(Kinds.at(path), path));
              });
      remember(path);
    }
  }

  /** A level that has no file of its own to edit, such as a shipped one, opens as a copy. */
  public void open(Parsed<?> parsed) {
    if (parsed.editable()) {
      open(Disk.path(parsed.file()));
      return;
    }
    levelWindows
        .frameOf(parsed)
        .ifPresentOrElse(
            levelWindows::activate,
            () -> levelWindows.show(Document.untitled(credited(parsed))).setOriginal(parsed));
    packs.showFront();
    status.accept(msg("This is a copy: Save puts it among your own levels."));
  }

  /**
   * Opens a level from the list. Unless it is edited or double-clicked, the next one takes its tab.
   */
  public void glanceAt(Parsed<?> parsed) {
    if (parsed.level() == null) {
      status.accept(parsed.firstErrorMessage().orElse(Phrases.NOTHING));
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
    PackImport.Result result =
        work.get(msg("Importing"), () -> PackImport.install(file, home, Kinds.ALL));
    operations.imported(result.packs().stream().map(PackImport.Installed::path).toList());
    Path first = result.packs().get(0).path();
    if (Files.isDirectory(first)) {
      packs.showPack(first);
    } else {
      packs.reload();
      open(first);
    }
    status.accept(Phrases.joined("; ", result.summaryMessages()));
    if (!result.errorMessages().isEmpty() || result.summaryMessages().size() > 1) {
      dialogs.showMessage(
          result.errorMessages().isEmpty()
              ? msg("Installed")
              : msg("Installed, but not all of it can be played"),
          Phrases.joined(
              "\n",
              Stream.concat(result.summaryMessages().stream(), result.errorMessages().stream())
                  .toList()));
    }
  }

  /**
   * A copy of that level, which names its author: in another pack it would else be credited to that
   * of the pack.
   */
  <T> LevelSource<T> credited(Parsed<T> parsed) {
    LevelSource<T> source = levelWindows.sourceOf(parsed);
    String author =
        packs
            .entry()
            .filter(entry -> entry.pack().parsedLevels().contains(parsed))
            .map(
                entry ->
                    entry.pack().author().isEmpty() && entry.origin() != Library.Origin.LOOSE
                        ? entry.pack().name()
                        : entry.pack().author())
            .orElse("");
    return source.author().isEmpty() ? source.withHeader("author", author) : source;
  }

  /** Asks which kind, and whether to begin with an example. */
  public void create() {
    Map<Message, LevelSource<?>> starts = new LinkedHashMap<>();
    starts.put(msg("Empty grid"), levelWindows.workbenches().get(0).blank());
    levelWindows
        .workbenches()
        .forEach(
            workbench ->
                starts.put(
                    Kinds.worded(
                        workbench.type(),
                        msg("Bricks level"),
                        msg("Invaders world"),
                        msg("Blaster stage")),
                    workbench.example()));
    Map<Message, Icon> pictures = new LinkedHashMap<>();
    starts.forEach(
        (name, source) ->
            pictures.put(name, shell.thumbnails().of(source.parsed(), new Dimension(144, 90))));
    dialogs
        .pick(
            msg("New"),
            msg("What would you like to make? Each but the empty grid begins as a small example."),
            pictures)
        .map(starts::get)
        .ifPresent(source -> levelWindows.show(Document.untitled(source)));
  }

  public void saveDrafts() {
    try {
      levelWindows.documents().forEach(drafts::keep);
    } catch (BadInput e) {
      status.accept(e.message());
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
    Answer answer =
        dialogs.ask(
            msg("Unsaved work"),
            msg("The editor was not closed properly, and kept your changes to %s.", names),
            saving.pictures(orphans.stream().<Document<?>>map(Drafts.Orphan::document).toList()),
            Answer.RECOVER,
            Answer.DISCARD,
            Answer.LATER);
    for (Drafts.Orphan orphan : orphans) {
      if (answer == Answer.RECOVER) {
        orphan
            .document()
            .file()
            .flatMap(levelWindows::frameOf)
            .filter(frame -> !frame.document().modified())
            .ifPresent(levelWindows::close);
        levelWindows.show(orphan.document());
        drafts.adopt(orphan);
      } else if (answer == Answer.DISCARD) {
        drafts.discard(orphan);
      }
    }
  }

  private void saved(Document<?> document) {
    drafts.drop(document);
    document.file().ifPresent(this::remember);
    packs.reload();
    packs.showFront();
    shell.report(
        new Deed(Deed.Kind.SAVED, document.type().noun()),
        msg("Saved %s", document.file().orElseThrow()));
  }

  private void remember(Path file) {
    Path path = file.toAbsolutePath().normalize();
    recent.remove(path);
    recent.add(0, path);
    recent.subList(Math.min(MAX_RECENT, recent.size()), recent.size()).clear();
  }
}
