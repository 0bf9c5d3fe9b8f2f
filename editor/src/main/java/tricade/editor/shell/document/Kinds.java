package tricade.editor.shell.document;

import static tricade.language.Messages.msg;

import java.nio.file.Path;
import java.util.List;
import tricade.blaster.stage.StageType;
import tricade.bricks.level.text.LevelType;
import tricade.content.ContentType;
import tricade.content.Parsed;
import tricade.core.Ids;
import tricade.invaders.waves.PlanetType;
import tricade.language.Message;
import tricade.shipped.ShippedTitles;
import tricade.store.pack.Library;
import tricade.store.pack.PackFiles;

/** The kinds of level file that the editor opens. */
public final class Kinds {
  public static final List<ContentType<?>> ALL =
      List.of(LevelType.LEVELS, PlanetType.WORLDS, StageType.STAGES);

  private Kinds() {}

  /**
   * That of a file, or the first that a folder holds. What is of no kind is read as the first of
   * all.
   */
  public static ContentType<?> at(Path path) {
    return PackFiles.typesAt(ALL, path).get(0);
  }

  public static Parsed<?> read(Path file) {
    return PackFiles.readLevel(at(file), file);
  }

  /** The one of three wordings that is for that kind. */
  public static Message worded(ContentType<?> type, Message level, Message world, Message stage) {
    return switch (type.term()) {
      case LEVEL -> level;
      case WORLD -> world;
      case STAGE -> stage;
    };
  }

  static ContentType<?> ofEnding(String ending) {
    return Ids.find(ending, "kind of level", ALL, ContentType::ending);
  }

  /** The levels in a folder or file, of whichever games. */
  public static List<Parsed<?>> levelsIn(Path path) {
    return PackFiles.readAny(ALL, path).stream()
        .<Parsed<?>>flatMap(pack -> pack.parsedLevels().stream())
        .toList();
  }

  /** What a listed pack is called on screen. */
  public static Message packName(Library.Entry<?> entry) {
    String name = entry.pack().name();
    return entry.origin() == Library.Origin.SHIPPED ? ShippedTitles.of(name) : packName(name);
  }

  /** The same for one of the designer's own. */
  public static Message packName(String name) {
    return name.equals(Library.LOOSE_NAME) ? msg("My levels") : Message.verbatim(name);
  }
}
