package tricade.editor.shell.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tricade.content.ContentType;
import tricade.content.Parsed;
import tricade.content.Problem;
import tricade.core.BadInput;
import tricade.core.Text;
import tricade.language.Message;
import tricade.store.Disk;
import tricade.store.pack.PackFiles;

/** A level, and the text that saving writes for it. Two are equal if they read and play alike. */
public final class LevelSource<T> {
  private final Parsed<T> parsed;
  private final String text;

  /** The pack whose paths and bosses it may name, if any, and the reader that knows those. */
  private final @Nullable Path folder;

  private final ContentType.PackReader<T> reader;

  private LevelSource(
      Parsed<T> parsed, String text, @Nullable Path folder, ContentType.PackReader<T> reader) {
    this.parsed = parsed;
    this.text = text;
    this.folder = folder;
    this.reader = reader;
  }

  /**
   * A level that needs no pack. Like all that follow, it throws a {@link BadInput} for a mistake.
   */
  public static <T> LevelSource<T> ofText(ContentType<T> type, String text) {
    return read("", text.getBytes(UTF_8), null, type.reader(Map.of()));
  }

  public static <T> LevelSource<T> of(ContentType<T> type, T level) {
    return ofText(type, type.withComments(level));
  }

  /** A row of a pack, with the comments that its file has. */
  public static <T> LevelSource<T> of(Parsed<T> row) {
    if (row.editable()) {
      Path file = Disk.path(row.file());
      return read(row.type(), file, Disk.read(file, row.type().limits().fileBytes()));
    }
    return of(row.type(), row.levelOrThrow());
  }

  static <T> LevelSource<T> read(ContentType<T> type, Path file, byte[] bytes) {
    Path folder = folderOf(file);
    return read(file.toString(), bytes, folder, PackFiles.readerIn(type, folder));
  }

  private static <T> LevelSource<T> read(
      String file, byte[] bytes, @Nullable Path folder, ContentType.PackReader<T> reader) {
    Parsed<T> parsed = reader.read(file, bytes);
    if (parsed.level() == null && file.isEmpty()) {
      throw new BadInput(
          parsed.problems().stream().filter(Problem::isError).findFirst().orElseThrow().message());
    }
    String typed = Text.decode(bytes);
    String text = reader.editable(parsed.levelOrThrow(), typed);
    // Problems point at lines, which have to be those of the text that is kept.
    Parsed<T> kept = text.equals(typed) ? parsed : reader.read("", text.getBytes(UTF_8));
    return new LevelSource<>(kept.level() == null ? parsed : kept, text, folder, reader);
  }

  public ContentType<T> type() {
    return parsed.type();
  }

  public T level() {
    return parsed.levelOrThrow();
  }

  public Parsed<T> parsed() {
    return parsed;
  }

  public String text() {
    return text;
  }

  public ContentType.PackReader<T> reader() {
    return reader;
  }

  public String name() {
    return type().name(level());
  }

  public String author() {
    return type().author(level());
  }

  /** Its text with all that it uses, which reads the same anywhere. */
  public String standingAlone() {
    return type().reader(Map.of()).withWhatItLacks(level(), text);
  }

  /** How it differs from that one, in a few words. */
  public Message comparedWith(LevelSource<?> other) {
    List<String> added = linesNotIn(other);
    List<String> lacking = other.linesNotIn(this);
    int differing = Math.max(added.size(), lacking.size());
    if (differing == 0) {
      // Translators: How one version of a level's file compares with another.
      return msg("the same lines");
    }
    return Phrases.joined(
        "; ",
        added.isEmpty()
            // Translators: One version of a level's file lacks that line of another.
            ? msg("lacks %s", BadInput.quote(lacking.get(0)))
            // Translators: One version of a level's file has that line, and another does not.
            : msg("has %s", BadInput.quote(added.get(0))),
        differing > 1 ? msgn("%d line differs", "%d lines differ", differing) : Phrases.NOTHING);
  }

  private List<String> linesNotIn(LevelSource<?> other) {
    List<String> own = new ArrayList<>(text.lines().toList());
    other.text.lines().forEach(own::remove);
    return own.stream().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }

  public LevelSource<T> withText(String other) {
    return read("", other.getBytes(UTF_8), folder, reader);
  }

  public LevelSource<T> withLevel(T other) {
    return withText(type().withComments(other));
  }

  public LevelSource<T> withHeader(String key, String value) {
    return withText(type().withHeader(text, key, value));
  }

  public LevelSource<T> withName(String name) {
    return withHeader("name", name);
  }

  /** As it has to be written at that path, to play as it does now. */
  LevelSource<T> movedTo(Path file) {
    Path target = folderOf(file);
    ContentType.PackReader<T> there = PackFiles.readerIn(type(), target);
    // Within its own pack it follows any change to what that shares.
    boolean stays = target.equals(folder) && there.read("", text.getBytes(UTF_8)).level() != null;
    return read(
        "", (stays ? text : there.withWhatItLacks(level(), text)).getBytes(UTF_8), target, there);
  }

  static Path folderOf(Path file) {
    return requireNonNull(file.toAbsolutePath().normalize().getParent());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LevelSource<?> source
        && text.equals(source.text)
        && level().equals(source.level());
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }
}
