package tricade.editor.action;

import java.util.function.ToLongFunction;
import tricade.editor.document.History;
import tricade.editor.panel.LevelWindows;
import tricade.level.Level;

/** Levels and packs have separate histories; Undo and Redo use whichever has the latest step. */
public record UndoRedo(LevelWindows levelWindows, PackActions packActions) {
  public boolean canUndo() {
    return Math.max(levelStamp(History::lastDone), packActions.history().lastDone()) > 0;
  }

  public boolean canRedo() {
    return Math.max(levelStamp(History::lastUndone), packActions.history().lastUndone()) > 0;
  }

  public void undo() {
    if (levelStamp(History::lastDone) > packActions.history().lastDone()) {
      levelWindows.active().orElseThrow().document().undo();
    } else {
      packActions.undo();
    }
  }

  public void redo() {
    if (levelStamp(History::lastUndone) > packActions.history().lastUndone()) {
      levelWindows.active().orElseThrow().document().redo();
    } else {
      packActions.redo();
    }
  }

  private long levelStamp(ToLongFunction<History<Level>> stamp) {
    return levelWindows
        .active()
        .map(frame -> stamp.applyAsLong(frame.document().history()))
        .orElse(0L);
  }
}
