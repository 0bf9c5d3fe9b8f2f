package tricade.editor.shell.frame;

import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import tricade.content.Problem;
import tricade.core.Skill;
import tricade.language.Message;

/** One open level, as its kind shows and edits it. */
public interface LevelView {
  /** A bot's runs of the level as it is now. */
  interface Trial {
    int runs();

    /** Called off Swing's thread, for each seed from 1. */
    void play(int seed);

    Message summary();

    /** Draws the result over the level, or takes it away. */
    void show(boolean shown);
  }

  JComponent content();

  /** What has the keyboard when the level comes to the front. */
  JComponent canvas();

  /** The panel on the right. */
  JComponent palette();

  /** The panel beneath the pack list. */
  JComponent properties();

  /** The selection as text, or else the whole level. */
  String copy();

  String cut();

  void paste(String text);

  void delete();

  void selectAll();

  /** In (positive) or out (negative); zero fits it to the window. */
  void zoom(int steps);

  /** Leads to the place of a problem, or with null stops pointing at any. */
  void pointAt(@Nullable Problem problem);

  /** Its cause, for someone who does not see the file. */
  default String explain(Problem problem) {
    return problem.message().shown();
  }

  /** What is under the cursor, for the status bar. */
  String atCursor();

  String facts();

  void testPlay();

  Trial trial(Skill skill);

  /** Takes a typed key that is not part of any text, and says whether it meant something. */
  default boolean shortcut(char key, boolean shift) {
    return false;
  }

  /** Applies what is typed but not yet confirmed. */
  default void commit() {}

  /** It has come to the front, or has left it. */
  default void setInFront(boolean front) {}

  /** The language has changed. For texts that do not follow it by themselves. */
  default void followLanguage() {}
}
