package tricade.editor.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.level.FileNames;
import tricade.level.Level;
import tricade.level.text.LevelReader;
import tricade.level.text.LevelWriter;
import tricade.store.Disk;
import tricade.store.PackFiles;

/** An open level, with its undo history and its file, if it has one. */
public final class Document {
  private final String id = UUID.randomUUID().toString();
  private final History<Level> history = new History<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private Level level;
  private @Nullable Path file;

  /** The level as last read or written; null if the file has since gone or become unreadable. */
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
    if (Files.exists(target) && PackFiles.readLevel(target).level() == null) {
      throw new BadInput(
          Disk.name(target)
              + " cannot be read as a level, so it is not overwritten; save under another name");
    }
    byte[] bytes = LevelWriter.withComments(level).getBytes(UTF_8);
    if (bytes.length > LevelReader.MAX_BYTES) {
      throw new BadInput("the level would be over the limit of 1 MB; shorten its name or author");
    }
    if (Files.exists(target) && (!isFile(target) || changedOnDisk())) {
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
    level = newName == null ? level : level.withName(newName);
    endEditGroup();
    changed();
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
