package tricade.editor.document;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelReader;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.level.text.LevelWriter;
import tricade.store.Disk;
import tricade.store.Format;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.pack.PackFiles;

/** Copies of unsaved work in the home folder, which outlive a crash. */
public final class Drafts {
  /**
   * A draft file's content.
   *
   * @param owner the process that wrote it
   * @param file the level's file, or empty
   * @param fingerprint of that file as it was when the edits began
   */
  public record Stored(String owner, String file, String fingerprint, String text) {
    public Stored {
      requireNonNull(owner);
      requireNonNull(file);
      requireNonNull(fingerprint);
      LevelReader.read("draft", text).levelOrThrow();
    }
  }

  private static final Format<Stored> FORMAT = Format.ofFields("a draft", Stored.class);

  /** A draft that no other running editor owns, loaded as a document. */
  public record Orphan(Path draft, Document document) {}

  private final Home home;
  private final Consumer<String> notices;
  private final Map<Document, Level> written = new HashMap<>();

  public Drafts(Home home, Consumer<String> notices) {
    this.home = home;
    this.notices = notices;
  }

  /** Brings the document's draft up to date, and says whether its work is now safe. */
  public boolean keep(Document document) {
    if (!document.modified()) {
      drop(document);
    } else if (!document.level().equals(written.get(document))) {
      Stored stored =
          new Stored(
              describe(ProcessHandle.current()),
              document.file().map(Path::toString).orElse(""),
              document.fingerprint(),
              LevelWriter.withComments(document.level()));
      if (!new JsonFile<>(fileOf(document), FORMAT, notices).save(stored)) {
        return false;
      }
      written.put(document, document.level());
    }
    return true;
  }

  public void drop(Document document) {
    if (written.remove(document) != null) {
      Disk.delete(fileOf(document));
    }
  }

  /** The drafts that no other running editor owns, in the order their levels were opened. */
  public List<Orphan> orphans() {
    List<Orphan> orphans = new ArrayList<>();
    for (String name :
        Disk.list(folder()).stream().filter(name -> name.endsWith(".json")).sorted().toList()) {
      Path draft = folder().resolve(name);
      new JsonFile<>(draft, FORMAT, notices)
          .load()
          .filter(stored -> !ownedElsewhere(stored))
          .ifPresent(stored -> orphans.add(new Orphan(draft, restore(stored))));
    }
    return orphans;
  }

  public void adopt(Orphan orphan) {
    if (keep(orphan.document())) {
      Disk.delete(orphan.draft());
    }
  }

  /** Even a discarded draft goes to the trash, as a level. */
  public void discard(Orphan orphan) {
    new Trash(home).keepUnsaved(orphan.document());
    Disk.delete(orphan.draft());
  }

  /** If the level's file has changed since, the document gets no file, so it overwrites nothing. */
  private static Document restore(Stored stored) {
    Document document = Document.untitled(Level.BLANK);
    if (!stored.file().isEmpty()
        && PackFiles.readLevel(LevelType.LEVELS, Disk.path(stored.file())).level() != null) {
      Document opened = Document.open(Disk.path(stored.file()));
      document = opened.fingerprint().equals(stored.fingerprint()) ? opened : document;
    }
    document.recover(LevelReader.read("draft", stored.text()).levelOrThrow());
    return document;
  }

  private static boolean ownedElsewhere(Stored stored) {
    return ProcessHandle.allProcesses()
        .filter(
            process ->
                stored.owner().startsWith(process.pid() + " ")
                    && !process.equals(ProcessHandle.current()))
        .anyMatch(
            process ->
                describe(process).equals(stored.owner()) && process.info().command().isPresent());
  }

  /** Includes the start time, because process ids are reused. */
  private static String describe(ProcessHandle process) {
    return process.pid() + " " + process.info().startInstant().map(Instant::toString).orElse("");
  }

  private Path fileOf(Document document) {
    return folder().resolve(document.id() + ".json");
  }

  private Path folder() {
    return home.file("drafts");
  }
}
