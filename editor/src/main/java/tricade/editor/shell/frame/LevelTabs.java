package tricade.editor.shell.frame;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import com.formdev.flatlaf.FlatClientProperties;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JTabbedPane;
import tricade.editor.shell.widget.Texts;

/**
 * A tab for each open level. It holds no pages of its own, but brings the level's window to the
 * front.
 */
public final class LevelTabs extends JTabbedPane {
  private final LevelWindows levelWindows;
  private boolean following;

  public LevelTabs(LevelWindows levelWindows) {
    super(TOP, SCROLL_TAB_LAYOUT);
    this.levelWindows = levelWindows;
    setName("tabs");
    Texts.name(this, msg("Open levels"));
    setFocusable(false);
    putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSABLE, true);
    putClientProperty(FlatClientProperties.TABBED_PANE_TAB_HEIGHT, 26);
    putClientProperty(FlatClientProperties.TABBED_PANE_MAXIMUM_TAB_WIDTH, 200);
    putClientProperty(
        FlatClientProperties.TABBED_PANE_TAB_CLOSE_CALLBACK,
        (IntConsumer) index -> levelWindows.requestClose(levelWindows.frames().get(index)));
    addChangeListener(
        event -> {
          if (!following && getSelectedIndex() >= 0) {
            levelWindows.activate(levelWindows.frames().get(getSelectedIndex()));
          }
        });
    levelWindows.onChange(this::follow);
  }

  private void follow() {
    List<LevelFrame> frames = levelWindows.frames();
    following = true;
    while (getTabCount() > frames.size()) {
      removeTabAt(getTabCount() - 1);
    }
    for (int i = 0; i < frames.size(); i++) {
      if (i == getTabCount()) {
        addTab("", null);
      }
      setTitleAt(i, frames.get(i).getTitle());
      setToolTipTextAt(
          i, frames.get(i).document().file().map(Path::toString).orElse(tr("Not saved yet")));
    }
    setSelectedIndex(levelWindows.active().map(frames::indexOf).orElse(-1));
    following = false;
  }
}
