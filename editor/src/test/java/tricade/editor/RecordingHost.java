package tricade.editor;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import tricade.editor.shell.frame.EditorHost;
import tricade.play.Game;
import tricade.play.achievement.Achievement;
import tricade.play.achievement.Deed;
import tricade.play.run.TestPlay;
import tricade.store.language.Language;
import tricade.store.language.Languages;

/** Stands in for the arcade, and notes what it is asked. */
final class RecordingHost implements EditorHost {
  final List<Deed> deeds = new CopyOnWriteArrayList<>();
  List<Game> games = List.of();
  volatile TestPlay test;
  volatile Runnable done;
  volatile String song = "";
  volatile Language language = Language.ENGLISH;

  @Override
  public List<Game> games() {
    return games;
  }

  @Override
  public void play(TestPlay wanted, Runnable afterwards) {
    done = afterwards;
    test = wanted;
  }

  @Override
  public List<Achievement> note(Deed deed) {
    deeds.add(deed);
    return List.of();
  }

  @Override
  public void audition(String wanted) {
    song = wanted;
  }

  @Override
  public List<Language> languages() {
    return Languages.SHIPPED;
  }

  @Override
  public Language language() {
    return language;
  }

  @Override
  public void choose(Language wanted) {
    language = wanted;
  }
}
