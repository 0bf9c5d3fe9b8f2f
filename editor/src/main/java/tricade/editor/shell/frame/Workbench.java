package tricade.editor.shell.frame;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.swing.JMenu;
import javax.swing.JToolBar;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.core.Ids;
import tricade.core.Resources;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.LevelSource;
import tricade.editor.shell.widget.ActionFactory;
import tricade.language.Labelled;
import tricade.language.Message;

/** All that is particular to editing one kind of level. */
public interface Workbench<T> {
  /** A key of the header that several levels can be given at once. With no choices it is typed. */
  record Property(Message label, String key, Map<String, Message> choices) {
    public Property(Message label, String key) {
      this(label, key, Map.of());
    }

    /** The choices are named as files have them, and keep their order. */
    public static Property of(
        Message label, String key, List<String> ids, Function<String, Message> labels) {
      Map<String, Message> choices = new LinkedHashMap<>();
      ids.forEach(id -> choices.put(id, labels.apply(id)));
      return new Property(label, key, choices);
    }

    public static <E extends Enum<E> & Labelled> Property of(
        Message label, String key, List<E> values) {
      return of(label, key, Ids.all(values), id -> Ids.parse(id, key, values).label());
    }
  }

  /** A row of the sheet of keys. */
  record Shortcut(Message keys, Message effect) {}

  /**
   * What it adds to the menus and the tool bar, which shows while one of its levels is in front.
   */
  record Commands(JMenu file, JMenu edit, JMenu tools, JMenu view, JToolBar toolBar) {
    public Commands() {
      this(new JMenu(), new JMenu(), new JMenu(), new JMenu(), new JToolBar());
    }
  }

  ContentType<T> type();

  /** As little as a level can hold. */
  LevelSource<T> blank();

  /** A small level to start from. */
  default LevelSource<T> example() {
    return LevelSource.ofText(type(), Resources.text("examples/example" + type().ending()));
  }

  LevelView open(Document<T> document);

  void addCommands(Commands commands, ActionFactory actions);

  List<Property> properties();

  /** The keys that no menu shows. */
  List<Shortcut> keys();

  /** Plays those in the game window, from the one with that number in the run. */
  void testPlay(Pack<?> levels, int first);

  /**
   * Makes a level of a file that is none, such as a picture, and says whether it was one to make
   * something of.
   */
  default boolean convert(Path file) {
    return false;
  }
}
