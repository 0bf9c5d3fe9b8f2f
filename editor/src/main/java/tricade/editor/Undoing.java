package tricade.editor;

import java.util.function.ToLongFunction;
import tricade.editor.document.History;
import tricade.level.Level;

/** One Undo for two histories: it takes the later step, the active level's or the packs'. */
record Undoing(Desk desk, PackCommands packs) {
  boolean canUndo() {
    return Math.max(ofLevel(History::lastDone), packs.history().lastDone()) > 0;
  }

  boolean canRedo() {
    return Math.max(ofLevel(History::lastUndone), packs.history().lastUndone()) > 0;
  }

  void undo() {
    if (ofLevel(History::lastDone) > packs.history().lastDone()) {
      desk.active().orElseThrow().document().undo();
    } else {
      packs.undo();
    }
  }

  void redo() {
    if (ofLevel(History::lastUndone) > packs.history().lastUndone()) {
      desk.active().orElseThrow().document().redo();
    } else {
      packs.redo();
    }
  }

  private long ofLevel(ToLongFunction<History<Level>> when) {
    return desk.active().map(frame -> when.applyAsLong(frame.document().history())).orElse(0L);
  }
}
