package tricade.editor.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelReader;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.level.text.LevelWriter;
import tricade.content.FileNames;
import tricade.core.BadInput;
import tricade.store.Disk;
import tricade.store.pack.PackFiles;

/** An open level, with its undo history and its file, if it has one. */
public final class Document {
  private static final AtomicLong OPENED = new AtomicLong();

  /** Ids sort in the order of opening, so that drafts come back in the order of their tabs. */
  private final String id =
      String.format(Locale.ROOT, "%09d-%s", OPENED.incrementAndGet(), UUID.randomUUID());

  private final History<Level> history = new History<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private Level level;
  private @Nullable Path file;

  /** The level as last read or written; null if no readable file holds it any more. */
  private @Nullable Level saved;

  private String fingerprint = "";
  private String editGroup = "";

  private Document(Level level) {
    this.level = level;
    saved = level;
  }

  /** A level without a file, which counts as unchanged until it is edited. */
  public static Document untitled(Level level) {
    return new Document(level);
  }

  /** Throws if the file does not load, so that no document can ever overwrite such a file. */
  public static Document open(Path file) {
    byte[] bytes = Disk.read(file, LevelReader.MAX_BYTES);
    Document document = new Document(LevelReader.read(file.toString(), bytes).levelOrThrow());
    document.file = file.toAbsolutePath().normalize();
    document.fingerprint = fingerprint(bytes);
    return document;
  }

  public Level level() {
    return level;
  }

  public Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  public boolean isFile(Path path) {
    return path.toAbsolutePath().normalize().equals(file);
  }

  public String title() {
    return !level.name().isEmpty()
        ? level.name()
        : file == null ? "Untitled" : FileNames.stem(Disk.name(file));
  }

  public boolean modified() {
    return !level.equals(saved);
  }

  public History<Level> history() {
    return history;
  }

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** One undo step, of that name. */
  public void edit(String name, Level next) {
    endEditGroup();
    editInGroup(name, current -> next);
    endEditGroup();
  }

  /** Consecutive edits with the same name are one undo step, as the letters of a word are. */
  public void editInGroup(String name, UnaryOperator<Level> change) {
    boolean continues = name.equals(editGroup);
    Level next = change.apply(level);
    if (next.equals(level)) {
      return;
    }
    if (!continues) {
      history.add(name, level);
      editGroup = name;
    }
    level = next;
    changed();
  }

  public void endEditGroup() {
    editGroup = "";
  }

  public void undo() {
    history.undo(this::swap);
    changed();
  }

  public void redo() {
    history.redo(this::swap);
    changed();
  }

  /** Whether someone else has written the file since it was read. */
  public boolean changedOnDisk() {
    return file != null
        && Files.exists(file)
        && !fingerprint(Disk.read(file, LevelReader.MAX_BYTES)).equals(fingerprint);
  }

  /**
   * An unchanged level leaves its file untouched. Any other work that is replaced goes to the
   * trash.
   */
  public void saveTo(Path target, Trash trash) {
    if (isFile(target) && !modified() && Files.exists(target) && !changedOnDisk()) {
      return;
    }
    write(target, trash, !isFile(target) || changedOnDisk());
  }

  /** Whatever is at the target goes to the trash, even if it is this level's own file. */
  public void saveAs(Path target, Trash trash) {
    write(target, trash, true);
  }

  private void write(Path target, Trash trash, boolean keepOld) {
    if (Files.exists(target) && PackFiles.readLevel(LevelType.LEVELS, target).level() == null) {
      throw new BadInput(
          Disk.name(target)
              + " cannot be read as a level, so it is not overwritten; save under another name");
    }
    byte[] bytes = LevelWriter.withComments(level).getBytes(UTF_8);
    if (bytes.length > LevelReader.MAX_BYTES) {
      throw new BadInput("the level would be over the limit of 1 MB; shorten its name or author");
    }
    if (Files.exists(target) && keepOld) {
      trash.keepCopy(target);
    }
    Disk.write(target, bytes);
    file = target.toAbsolutePath().normalize();
    fingerprint = fingerprint(bytes);
    saved = level;
    endEditGroup();
    changed();
  }

  /**
   * Reloads the file unless there are unsaved edits. If the file is gone or unreadable, the
   * document counts as modified.
   */
  public void syncWithDisk() {
    if (file == null) {
      return;
    }
    try {
      Document disk = open(file);
      if (!modified()) {
        edit("Reload from disk", disk.level);
        fingerprint = disk.fingerprint;
      }
      saved = disk.fingerprint.equals(fingerprint) ? disk.level : saved;
    } catch (BadInput goneOrBroken) {
      saved = null;
    }
    changed();
  }

  /** Takes the new path, and any new name, after the file was moved, keeping unsaved edits. */
  void followRename(Path target, boolean wasCurrent, @Nullable String newName) {
    Document disk = open(target);
    file = disk.file;
    fingerprint = wasCurrent ? disk.fingerprint : fingerprint;
    saved = disk.level;
    if (newName != null) {
      // The rename is the pack's step, so no step of this level may take it back.
      level = level.withName(newName);
      history.rewrite(step -> step.withName(newName), level);
    }
    endEditGroup();
    changed();
  }

  /** Recovered work is where the history begins: as a step, one Undo would throw it away. */
  void recover(Level draft) {
    level = draft;
    saved = file == null ? null : saved;
  }

  String id() {
    return id;
  }

  String fingerprint() {
    return fingerprint;
  }

  private Level swap(Level other) {
    Level current = level;
    level = other;
    endEditGroup();
    return current;
  }

  private void changed() {
    List.copyOf(listeners).forEach(Runnable::run);
  }

  private static String fingerprint(byte[] bytes) {
    return UUID.nameUUIDFromBytes(bytes).toString();
  }
}
