package tricade.content;

import static tricade.language.Messages.msg;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.core.Numbers;

/** One kind of level file: how it is named, read, written and checked. */
public interface ContentType<T> {
  /** Reads the level files of one pack. */
  interface PackReader<T> {
    Parsed<T> read(String file, byte[] bytes);

    /** The text that an editor holds and saves, for a level that was read from that one. */
    String editable(T level, String text);

    /** The level's text, with whatever it uses that this pack lacks or defines in another way. */
    default String withWhatItLacks(T level, String text) {
      return text;
    }

    /** What is wrong with the files that the levels share. */
    default List<Parsed<T>> problems() {
      return List.of();
    }
  }

  /** How large things may be: one file, and all the files of one pack together. */
  record Limits(int fileBytes, int levelsAPack, long packBytes) {}

  LevelTerm term();

  /** What one is called in English, such as "level". */
  default String noun() {
    return Ids.of(term());
  }

  /** How the names of its files end; one of {@link FileNames#ENDINGS}. */
  String ending();

  Limits limits();

  /** The names of the files in which a pack may keep what its levels share. */
  default List<String> sharedFiles() {
    return List.of();
  }

  /** For a pack that has those shared files, each under the name that messages give it. */
  PackReader<T> reader(Map<String, byte[]> sharedFiles);

  /** The same text for the same level, however it was typed. It needs no file of its pack. */
  String canonical(T level);

  /** The canonical text, with any comments that the level has kept. */
  default String withComments(T level) {
    return canonical(level);
  }

  /** For a pack's list, which must not hold megabytes of comments. */
  default T withoutComments(T level) {
    return level;
  }

  /** The same for levels that play alike, whatever they are called and wherever they are kept. */
  String fingerprint(T level);

  /** Empty if its file gives none. */
  String name(T level);

  T withName(T level, String name);

  String author(T level);

  /** The value of a key in the header of a level's editable text; empty if it has none. */
  String header(String text, String key);

  /**
   * The editable text of a level with another value for a key of its header, such as "name". An
   * empty value removes the key.
   */
  String withHeader(String text, String key, String value);

  /** Faults of its design. None of them is an error. */
  List<Problem> inspect(T level, Lines lines);

  /** Those levels as a run carries them. */
  RunContent carried(String packName, List<T> levels);

  /** Another program's format that holds a whole pack in one file, if there is one. */
  default Optional<SetFormat<T>> setFormat() {
    return Optional.empty();
  }

  /** Whether a file of that name is of this kind. */
  default boolean owns(String fileName) {
    return FileNames.endingOf(fileName).equals(ending());
  }

  /** Throws unless the text names a version from 1 up to the newest that is known. */
  static int checkFormat(String text, int newest) {
    int format = Numbers.parseWhole(text, "format", 1, Integer.MAX_VALUE);
    if (format > newest) {
      throw new BadInput(
          msg("format %1$d is newer than this Tricade reads (%2$d)", format, newest));
    }
    return format;
  }
}
