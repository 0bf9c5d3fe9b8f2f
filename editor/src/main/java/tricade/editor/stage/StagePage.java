package tricade.editor.stage;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JToolBar;
import javax.swing.JViewport;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.EnemyType;
import tricade.blaster.stage.Stage;
import tricade.blaster.view.StagePictures;
import tricade.content.flight.FlightPath;
import tricade.core.Ticks;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.widget.FittedLabel;
import tricade.editor.shell.widget.Icons;
import tricade.editor.shell.widget.LocalNumbers;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shell.widget.Texts;
import tricade.editor.shooter.FieldCanvas;
import tricade.editor.shooter.LineFields;
import tricade.editor.shooter.Moments;
import tricade.editor.shooter.ShooterPage;
import tricade.editor.shooter.script.Clipping;
import tricade.editor.shooter.script.Line;
import tricade.language.Message;

/** One open stage: its picture above its timeline. */
public final class StagePage extends ShooterPage<Stage, BossDesign> {
  private static final int TIMELINE_HEIGHT = 200;

  private final StageBench bench;
  private final StageEdits edits;
  private final Playback playback;
  private final PathDrawing drawing = new PathDrawing(this::flyDrawnPath);
  private final StageCanvas canvas;
  private final StageTimeline timeline;
  private final StagePalettes palettes;
  private final StageFields fields;
  private final JSplitPane panel;
  private final JButton play = new JButton(Icons.PLAY);
  private final JLabel clock = new JLabel();
  private final JLabel legend =
      Texts.text(new FittedLabel(), msg("Bars: enemies. Line: shots. Crosses: lost ships"));
  private final JCheckBox snap =
      Texts.text(new JCheckBox("", true), msgc("to round times", "Snap"));
  private final JCheckBox bot = Texts.text(new JCheckBox(), msg("Bot flies"));
  private final Map<EnemyType, BufferedImage> images = new HashMap<>();

  StagePage(StageBench bench, Document<Stage> document) {
    super(bench, document, "40%");
    this.bench = bench;
    edits = new StageEdits(script);
    playback = new Playback(bench.game(), script);
    canvas = new StageCanvas(this, playback, drawing);
    timeline = new StageTimeline(this, playback);
    palettes = new StagePalettes(this, TimelineMouse.connect(this, timeline));
    fields = new StageFields(this, playback);
    panel = new JSplitPane(JSplitPane.VERTICAL_SPLIT, true, canvas, lowerPart());
    panel.setResizeWeight(1);
    List.of(canvas, timeline)
        .forEach(new StageKeys(this, canvas, timeline, playback, drawing)::bindTo);
    refresh();
    playback.cues().stream()
        .findFirst()
        .ifPresent(first -> playback.moveTo(first.tick() + Ticks.of(3)));
    showPlayhead();
  }

  public int playhead() {
    return playback.playhead();
  }

  public void movePlayhead(int tick) {
    playback.moveTo(tick);
    showPlayhead();
  }

  StageEdits edits() {
    return edits;
  }

  boolean snaps() {
    return snap.isSelected();
  }

  boolean comes(Cue cue) {
    return cue.arrival() < 0 || script.level().arrivals().get(cue.arrival()).on().has(difficulty());
  }

  BufferedImage imageOf(EnemyType type) {
    return images.computeIfAbsent(type, key -> StagePictures.of(key).toImage(1));
  }

  void togglePlaying() {
    playback.togglePlaying();
    showPlayhead();
  }

  void toggleBot() {
    bot.doClick(0);
  }

  boolean isDrawing() {
    return drawing.isOn();
  }

  void toggleDrawing() {
    drawing.setOn(!drawing.isOn());
    say(
        drawing.isOn()
            ? msg(
                "Click the points of the path, and drag any of them. A double click or Enter ends it; the right button takes a point back.")
            : hint());
    canvas.requestFocusInWindow();
    canvas.repaint();
    bench.shell().windows().changed();
  }

  @Override
  protected JComponent levelPanel() {
    return panel;
  }

  @Override
  protected FieldCanvas field() {
    return canvas;
  }

  @Override
  protected LineFields<Stage, BossDesign> fields() {
    return fields;
  }

  @Override
  protected Moments moments() {
    return new StageMoments(script.level());
  }

  @Override
  protected Message hint() {
    return msg(
        "Drag enemies from the right onto the picture or the timeline. Space plays, and the ruler goes to any moment.");
  }

  @Override
  protected void refreshLevel() {
    playback.follow(difficulty());
    palettes.refresh();
    showClock();
    legend.setVisible(!figures().crowds().isEmpty());
    timeline.revalidate();
    panel.repaint();
  }

  @Override
  protected void advance(int ticks) {
    boolean moving = playback.playing();
    if (playback.advance(ticks)) {
      canvas.repaint();
      if (moving) {
        showPlayhead();
      }
    }
  }

  /** The playhead stays if that is on screen already. */
  @Override
  protected void goTo(int line) {
    script.select(List.of(line));
    playback.cues().stream()
        .filter(cue -> cue.line() == line)
        .findFirst()
        .ifPresent(
            cue -> {
              int length =
                  cue.isBoss()
                      ? Playback.AFTER_THE_END / 2
                      : Math.min(Ticks.of(4), (cue.until() - cue.tick()) / 2);
              if (playhead() < cue.tick() + length / 4
                  || playhead() > Math.max(cue.until() - length / 4, cue.tick() + length)) {
                movePlayhead(cue.tick() + length);
              }
            });
  }

  @Override
  protected void deleteSelected() {
    edits.delete();
  }

  @Override
  protected void insert(Clipping clipping) {
    edits.paste(clipping, playhead());
    goToSelection();
  }

  @Override
  protected List<Line> selectedLines() {
    return edits.selected();
  }

  @Override
  protected void goToMoment(int moment) {
    movePlayhead(Ticks.of(moment + 0.5));
  }

  @Override
  protected List<Integer> selectable() {
    return playback.cues().stream().map(Cue::line).toList();
  }

  @Override
  public void zoom(int steps) {
    timeline.zoom(steps, playhead());
  }

  /**
   * From when the oldest formation in the air set out, if that was a moment ago, so that what is in
   * the picture comes.
   */
  @Override
  public void testPlay() {
    int from =
        showsBoss()
            ? script.level().lastTick() - Ticks.of(2)
            : playback.cues().stream()
                .filter(cue -> cue.until() >= playhead() && cue.tick() >= playhead() - Ticks.of(5))
                .mapToInt(Cue::tick)
                .reduce(playhead(), Math::min);
    play(
        1,
        List.of(
            List.of(
                "set",
                "stage_time",
                Integer.toString(
                    Math.max(
                        0, (Math.min(from, script.level().lastTick()) - 1) / Ticks.PER_SECOND)))));
  }

  @Override
  public boolean shortcut(char key, boolean shift) {
    if (showsBoss()) {
      return false;
    }
    switch (key) {
      case 'P' -> toggleDrawing();
      case 'B' -> toggleBot();
      case 'S' -> snap.doClick(0);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void goToSelection() {
    List<Integer> selection = script.selection();
    selection.stream().findFirst().ifPresent(this::goTo);
    script.select(selection);
  }

  /** The last chosen enemy flies it, from the playhead on. */
  private void flyDrawnPath(List<FlightPath.Point> points) {
    String name = script.freeName("my_path");
    edits.add(
        msg("Draw a path"),
        List.of(new Placement(0, false, 0).line(playhead(), palettes.enemyInHand(), name)),
        List.of("path " + new FlightPath(name, points).text()));
    goToSelection();
    say(msg("The path is now in the palette too. Drag its white points to change it."));
    bench.shell().windows().changed();
  }

  private JPanel lowerPart() {
    JScrollPane scroller = Panels.scrollingAcross(timeline);
    // The captions of the lanes stay where they are.
    scroller.getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
    Texts.name(Texts.tip(play, msg("Play or pause (Space)")), msg("Play or pause (Space)"));
    play.addActionListener(event -> togglePlaying());
    clock.setName("playhead");
    Texts.tip(bot, msg("A bot flies and shoots while it plays (B)"));
    bot.addActionListener(event -> playback.letBotFly(bot.isSelected()));
    Texts.tip(snap, msg("Drags go to round times (S); Alt does the opposite"));
    JToolBar bar = new JToolBar();
    List.of(play, bot, snap).forEach(button -> button.setFocusable(false));
    JPanel between = new JPanel(new BorderLayout());
    between.add(Box.createHorizontalStrut(16), BorderLayout.WEST);
    between.add(legend);
    List.of(play, clock, between, bot, snap).forEach(bar::add);
    JPanel lower = new JPanel(new BorderLayout());
    lower.add(bar, BorderLayout.NORTH);
    lower.add(scroller);
    lower.setPreferredSize(new Dimension(100, TIMELINE_HEIGHT));
    lower.setMinimumSize(new Dimension(100, TIMELINE_HEIGHT));
    return lower;
  }

  private void showClock() {
    clock.setText(
        LocalNumbers.shown(Ticks.clock(playhead()) + "." + playhead() % Ticks.PER_SECOND / 6));
  }

  private void showPlayhead() {
    showClock();
    play.setIcon(playback.playing() ? Icons.PAUSE : Icons.PLAY);
    timeline.revalidate();
    timeline.showPlayhead();
  }
}
