package tricade.editor.shell.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static tricade.language.Messages.msg;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tricade.content.ContentType;
import tricade.core.BadInput;
import tricade.store.Disk;
import tricade.store.Format;
import tricade.store.Home;
import tricade.store.HomePaths;
import tricade.store.JsonFile;
import tricade.store.pack.PackFiles;

/** Copies of unsaved work in the home folder, which outlive a crash. */
public final class Drafts {
  /**
   * A draft file's content.
   *
   * @param owner the process that wrote it
   * @param file the level's file as {@link HomePaths} stores it, or empty
   * @param fingerprint of that file as it was when the edits began
   * @param ending of that kind of file
   * @param borrowed the paths and bosses of its pack that the text names
   */
  public record Stored(
      String owner, String file, String fingerprint, String ending, String text, String borrowed) {
    public Stored {
      requireNonNull(owner);
      requireNonNull(file);
      requireNonNull(fingerprint);
      LevelSource.ofText(
          Kinds.ofEnding(requireNonNull(ending)), requireNonNull(text) + requireNonNull(borrowed));
    }
  }

  /** A draft that no other running editor owns, loaded as a document. */
  public record Orphan(Path draft, Document<?> document) {}

  private final Home home;
  private final HomePaths paths;
  private final Format<Stored> format;
  private final Consumer<String> notices;

  /** A draft is out of date once the level or its file is another. */
  private record Written(LevelSource<?> source, Optional<Path> file, String fingerprint) {
    Written(Document<?> document) {
      this(document.source(), document.file(), document.fingerprint());
    }
  }

  private final Map<Document<?>, Written> written = new HashMap<>();

  public Drafts(Home home, Consumer<String> notices) {
    this.home = home;
    this.notices = notices;
    paths = new HomePaths(home);
    format =
        Format.ofFields(
            msg("a draft"), Stored.class, this::fromAbsolutePath, Drafts::fromBricksAlone);
  }

  /** Brings the document's draft up to date, and says whether its work is now safe. */
  public boolean keep(Document<?> document) {
    if (!document.modified()) {
      drop(document);
    } else if (!new Written(document).equals(written.get(document))) {
      Stored stored =
          new Stored(
              describe(ProcessHandle.current()),
              document.file().map(paths::toStored).orElse(""),
              document.fingerprint(),
              document.type().ending(),
              document.source().text(),
              document.source().standingAlone().substring(document.source().text().length()));
      if (!new JsonFile<>(fileOf(document), format, notices).save(stored)) {
        return false;
      }
      written.put(document, new Written(document));
    }
    return true;
  }

  public void drop(Document<?> document) {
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
      new JsonFile<>(draft, format, notices)
          .load()
          .filter(stored -> !ownedElsewhere(stored))
          .ifPresent(
              stored ->
                  orphans.add(new Orphan(draft, restore(Kinds.ofEnding(stored.ending()), stored))));
    }
    return orphans;
  }

  public void adopt(Orphan orphan) {
    try {
      if (orphan.document().modified()) {
        // Rewritten in its new place, the draft keeps its unknown keys.
        Disk.move(orphan.draft(), fileOf(orphan.document()));
      } else {
        Disk.delete(orphan.draft());
      }
    } catch (BadInput e) {
      notices.accept(e.getLocalizedMessage());
    }
    keep(orphan.document());
  }

  /** Even a discarded draft goes to the trash, as a level. */
  public void discard(Orphan orphan) {
    new Trash(home).keepUnsaved(orphan.document());
    Disk.delete(orphan.draft());
  }

  /**
   * It keeps its file while the folder of that is there. If the file has changed since, saving asks
   * first.
   */
  private <T> Document<T> restore(ContentType<T> type, Stored stored) {
    LevelSource<T> alone = LevelSource.ofText(type, stored.text() + stored.borrowed());
    Path file =
        paths
            .fromStored(stored.file())
            .filter(
                path -> !stored.file().isEmpty() && Files.isDirectory(LevelSource.folderOf(path)))
            .orElse(null);
    if (file == null) {
      return Document.recovered(alone, null, "");
    }
    byte[] text = stored.text().getBytes(UTF_8);
    boolean packHasAll =
        alone
            .level()
            .equals(PackFiles.readerIn(type, LevelSource.folderOf(file)).read("", text).level());
    return Document.recovered(
        packHasAll ? LevelSource.read(type, file, text) : alone, file, stored.fingerprint());
  }

  /** Version 1 held an absolute path. */
  private JsonObject fromAbsolutePath(JsonObject older) {
    paths.migrate(older, "file");
    return older;
  }

  /** Version 2 knew only levels of Bricks. */
  private static JsonObject fromBricksAlone(JsonObject older) {
    older.addProperty("ending", ".level");
    older.addProperty("borrowed", "");
    return older;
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

  private Path fileOf(Document<?> document) {
    return folder().resolve(document.id() + ".json");
  }

  private Path folder() {
    return home.file("drafts");
  }
}
