package tricade.editor.shell.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.core.BadInput;
import tricade.language.Message;
import tricade.shipped.ShippedTitles;
import tricade.store.Disk;
import tricade.store.pack.PackFiles;

/** An open level of any kind, with its undo history and its file, if it has one. */
public final class Document<T> {
  private static final AtomicLong OPENED = new AtomicLong();

  /** Ids sort in the order of opening, so that drafts come back in the order of their tabs. */
  private final String id =
      String.format(Locale.ROOT, "%09d-%s", OPENED.incrementAndGet(), UUID.randomUUID());

  private final History<LevelSource<T>> history = new History<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private LevelSource<T> source;
  private @Nullable Path file;

  /** The level as last read or written; null if no readable file holds it any more. */
  private @Nullable LevelSource<T> saved;

  private String fingerprint = "";
  private @Nullable Message editGroup;

  private Document(LevelSource<T> source) {
    this.source = source;
    saved = source;
  }

  /** A level without a file, which counts as unchanged until it is edited. */
  public static <T> Document<T> untitled(LevelSource<T> source) {
    return new Document<>(source);
  }

  /** Throws if the file does not load, so that no document can ever overwrite such a file. */
  public static <T> Document<T> open(ContentType<T> type, Path file) {
    byte[] bytes = Disk.read(file, type.limits().fileBytes());
    Document<T> document = new Document<>(LevelSource.read(type, file, bytes));
    document.file = file.toAbsolutePath().normalize();
    document.fingerprint = fingerprint(bytes);
    return document;
  }

  /**
   * Recovered work is where the history begins: as a step, one Undo would throw it away.
   *
   * @param fingerprint of the file as it was when the edits began
   */
  static <T> Document<T> recovered(LevelSource<T> draft, @Nullable Path file, String fingerprint) {
    Document<T> document = new Document<>(draft);
    document.saved = null;
    document.file = file == null ? null : file.toAbsolutePath().normalize();
    document.fingerprint = fingerprint;
    document.syncWithDisk();
    return document;
  }

  public ContentType<T> type() {
    return source.type();
  }

  public T level() {
    return source.level();
  }

  public LevelSource<T> source() {
    return source;
  }

  public Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  public boolean isFile(Path path) {
    return path.toAbsolutePath().normalize().equals(file);
  }

  public String title() {
    return titleOf(source);
  }

  /** A copy of a level that ships has its title translated, until it is the designer's own. */
  public String shownTitle() {
    return file == null && !modified() ? ShippedTitles.shown(title()) : title();
  }

  /** The title that its file gives it, if that can be read. */
  public Optional<String> savedTitle() {
    return Optional.ofNullable(file == null ? null : saved).map(this::titleOf);
  }

  public boolean modified() {
    return !source.equals(saved);
  }

  public History<LevelSource<T>> history() {
    return history;
  }

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** One undo step, of that name. */
  public void edit(Message name, T next) {
    change(name, current -> current.withLevel(next));
  }

  public void change(Message name, UnaryOperator<LevelSource<T>> change) {
    endEditGroup();
    changeInGroup(name, change);
    endEditGroup();
  }

  /** Consecutive changes with the same name are one undo step, as the letters of a word are. */
  public void changeInGroup(Message name, UnaryOperator<LevelSource<T>> change) {
    LevelSource<T> next = change.apply(source);
    if (next.equals(source)) {
      return;
    }
    if (!name.equals(editGroup)) {
      history.add(name, source);
      editGroup = name;
    }
    source = next;
    changed();
  }

  public void endEditGroup() {
    editGroup = null;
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
        && !fingerprint(Disk.read(file, type().limits().fileBytes())).equals(fingerprint);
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
    if (Files.exists(target)
        && PackFiles.readLevel(type(), target).level() == null
        && !(isFile(target) && !changedOnDisk())) {
      throw new BadInput(
          msg(
              "%s cannot be read as a level, so it is not overwritten; save under another name",
              Disk.name(target)));
    }
    LevelSource<T> written = source.movedTo(target);
    byte[] bytes = written.text().getBytes(UTF_8);
    if (Files.exists(target) && keepOld) {
      trash.keepCopy(target);
    }
    Disk.write(target, bytes);
    file = target.toAbsolutePath().normalize();
    fingerprint = fingerprint(bytes);
    source = written;
    saved = written;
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
      Document<T> disk = open(type(), file);
      if (!modified()) {
        adopt(disk);
      }
      saved = disk.fingerprint.equals(fingerprint) ? disk.source : saved;
    } catch (BadInput goneOrBroken) {
      saved = null;
    }
    changed();
  }

  /** Takes what its file holds now. Undo brings back what it held. */
  public void reload() {
    adopt(open(type(), requireNonNull(file)));
    changed();
  }

  private void adopt(Document<T> disk) {
    change(msg("Reload from disk"), current -> disk.source);
    fingerprint = disk.fingerprint;
    saved = disk.source;
  }

  /**
   * Takes the new path after the file was moved or rewritten, keeping unsaved edits.
   *
   * @param before the fingerprint that the file had until then
   * @param header the values that were changed in it
   */
  void follow(Path target, String before, Map<String, String> header) {
    Document<T> disk = open(type(), target);
    boolean current = before.equals(fingerprint);
    UnaryOperator<LevelSource<T>> change = step -> withHeader(step, header).movedTo(target);
    // That change is the pack's step, so no step of this level may take it back.
    source = current && !modified() ? disk.source : change.apply(source);
    history.rewrite(change, source);
    file = disk.file;
    fingerprint = current ? disk.fingerprint : fingerprint;
    saved = disk.source;
    endEditGroup();
    changed();
  }

  static <T> LevelSource<T> withHeader(LevelSource<T> level, Map<String, String> header) {
    LevelSource<T> changed = level;
    for (Map.Entry<String, String> value : header.entrySet()) {
      changed = changed.withHeader(value.getKey(), value.getValue());
    }
    return changed;
  }

  /** The same, for a caller that takes only that kind. */
  @SuppressWarnings("unchecked") // Equal types hold the same class of level.
  public <U> Optional<Document<U>> as(ContentType<U> wanted) {
    return wanted.equals(type()) ? Optional.of((Document<U>) this) : Optional.empty();
  }

  String id() {
    return id;
  }

  String fingerprint() {
    return fingerprint;
  }

  private String titleOf(LevelSource<T> level) {
    return !level.name().isEmpty()
        ? level.name()
        : file == null ? tr("Untitled") : FileNames.stem(Disk.name(file));
  }

  private LevelSource<T> swap(LevelSource<T> other) {
    LevelSource<T> current = source;
    source = other;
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
