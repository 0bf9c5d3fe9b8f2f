package tricade.editor.shell.frame;

import java.util.List;
import tricade.play.Game;
import tricade.play.achievement.Achievement;
import tricade.play.achievement.Deed;
import tricade.play.run.TestPlay;
import tricade.store.language.Language;

/** What the editor needs of the arcade. */
public interface EditorHost {
  List<Game> games();

  /** Plays in the game window. The task runs on Swing's thread, once the designer is back. */
  void play(TestPlay test, Runnable done);

  /** Returns the achievements that this has earned. */
  List<Achievement> note(Deed deed);

  /** Plays that song, or none for an empty name. */
  void audition(String song);

  List<Language> languages();

  Language language();

  /** Changes the language of the whole program. The editor is told once that is done. */
  void choose(Language language);
}
