package tricade.editor;

import java.util.List;
import tricade.editor.shell.frame.EditorHost;
import tricade.play.Game;
import tricade.play.run.TestPlay;

/** Stands in for the arcade, and notes what it is asked. */
final class RecordingHost implements EditorHost {
  List<Game> games = List.of();
  volatile TestPlay test;
  volatile Runnable done;
  volatile String song = "";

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
  public void audition(String wanted) {
    song = wanted;
  }
}
