package tricade.editor.stage;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;
import static tricade.language.Messages.msgn;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JToolBar;
import javax.swing.JViewport;
import javax.swing.ScrollPaneConstants;
import tricade.blaster.Battle;
import tricade.blaster.BlasterWorld;
import tricade.blaster.Ship;
import tricade.blaster.StageRun;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.BossLook;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.EnemyType;
import tricade.blaster.stage.Stage;
import tricade.blaster.view.StagePictures;
import tricade.content.flight.Field;
import tricade.content.flight.FlightPath;
import tricade.core.Ids;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.widget.Icons;
import tricade.editor.shell.widget.LocalNumbers;
import tricade.editor.shell.widget.Texts;
import tricade.editor.shooter.FieldCanvas;
import tricade.editor.shooter.Option;
import tricade.editor.shooter.PlayFigures;
import tricade.editor.shooter.ShooterPage;
import tricade.editor.shooter.script.Clipping;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.LineWords;
import tricade.gfx.Bitmap;
import tricade.language.Message;
import tricade.shipped.ShippedNames;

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
  private final JSplitPane panel;
  private final JButton play = new JButton(Icons.PLAY);
  private final JLabel clock = new JLabel();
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
    TimelineMouse.connect(this, timeline);
    palettes = new StagePalettes(this, this::addPalette);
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

  PlayFigures figures() {
    return figures;
  }

  boolean snaps() {
    return snap.isSelected();
  }

  boolean comes(Cue cue) {
    return cue.arrival() < 0
        || script.level().arrivals().get(cue.arrival()).on().has(bench.difficulty());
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
  protected Message hint() {
    return msg(
        "Drag enemies from the right onto the picture. Space plays, and the ruler below goes to any moment.");
  }

  @Override
  protected void refreshLevel() {
    playback.follow(bench.difficulty());
    palettes.refresh();
    showClock();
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
  protected Optional<String> bossKey(Line line) {
    return Stream.of(StageEdits.BOSS, "kind")
        .filter(key -> script.available().bosses().containsKey(line.text(key)))
        .findFirst();
  }

  @Override
  protected PlayFigures.Sample sample(World world) {
    Battle battle = ((BlasterWorld) world).battle();
    Ship ship = battle.ships().get(0);
    return new PlayFigures.Sample(
        ((StageRun) ((BlasterWorld) world).director()).clock() / Ticks.PER_SECOND,
        battle.enemies().size(),
        battle.bullets().size(),
        new Point2D.Double(ship.x(), ship.y()));
  }

  @Override
  protected Message mostLostAt(int moment) {
    return msg("Most were lost at %s.", Ticks.clock(Ticks.of(moment)));
  }

  @Override
  protected Message lostFrom(int ships, int moment) {
    return msgn(
        "%1$d ship lost, at the crosses; the first at %2$s.",
        "%1$d ships lost, at the crosses; the first at %2$s.",
        ships,
        Ticks.clock(Ticks.of(moment)));
  }

  @Override
  protected void goToMoment(int moment) {
    movePlayhead(Ticks.of(moment + 0.5));
  }

  @Override
  protected int longestTicks() {
    return script.level().lastTick();
  }

  @Override
  public void selectAll() {
    script.select(
        showsBoss() ? script.selection() : playback.cues().stream().map(Cue::line).toList());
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
    switch (showsBoss() ? ' ' : key) {
      case 'P' -> toggleDrawing();
      case 'B' -> toggleBot();
      case 'S' -> snap.doClick(0);
      default -> {
        return false;
      }
    }
    return true;
  }

  @Override
  public Message title(List<Line> selected) {
    return selected.isEmpty()
        ? msg("Select a bar or an enemy to change it")
        : selected.size() > 1
            ? msgn("%d selected", "%d selected", selected.size())
            : playback.cues().stream()
                .filter(cue -> script.line(cue.line()).equals(selected.get(0)))
                .findFirst()
                .map(Cue::what)
                .orElse(LineWords.ofKeyword(selected.get(0).keyword()));
  }

  @Override
  public List<Option> options(Line line, Field field) {
    boolean sendsBoss = bossKey(line).isPresent();
    return switch (field.key()) {
      case "path" ->
          Stream.concat(
                  StagePalettes.flyablePaths(script),
                  Stream.of(script.available().path(field.text())))
              .distinct()
              .map(
                  path ->
                      new Option(
                          path.name(),
                          ShippedNames.PATHS.of(path.name()),
                          StagePalettes.pictureOf(
                              () -> script.available().paths().getOrDefault(path.name(), path),
                              Option.WIDTH,
                              Option.HEIGHT)))
              .toList();
      case "kind", StageEdits.BOSS ->
          EnemyType.all(script.available()).stream()
              .filter(type -> type.isBoss() == sendsBoss)
              .map(
                  type ->
                      option(
                          type.id(),
                          type instanceof EnemyKind kind
                              ? kind.label()
                              : ShippedNames.BOSSES.of(type.id()),
                          () -> StagePictures.of(type)))
              .toList();
      case "look" ->
          Arrays.stream(BossLook.values())
              .map(look -> option(Ids.of(look), look.label(), () -> StagePictures.of(look)))
              .toList();
      default -> List.of();
    };
  }

  @Override
  public boolean hides(Line line, String key) {
    boolean formation = line.has("side");
    return line.has(Cue.TIME)
        && !formation
        && (key.equals("path")
            || key.equals("the count")
            || (key.equals("kind") && !bossKey(line).equals(Optional.of(key))));
  }

  @Override
  public Map<Message, Runnable> buttons(List<Line> selected) {
    boolean borrowed =
        selected.size() == 1
            && selected.get(0).has("side")
            && selected.get(0).has("path")
            && !script.own().paths().containsKey(selected.get(0).text("path"));
    return borrowed
        ? Map.of(
            msg("Reshape its path"),
            () -> {
              edits.flyNewPath(
                  msg("Copy the path"),
                  script.available().path(selected.get(0).text("path")).points(),
                  line -> line);
              say(
                  msg(
                      "Drag the white points. A double click on the path adds one, and the right button takes one away."));
            })
        : super.buttons(selected);
  }

  void goToSelection() {
    List<Integer> selection = script.selection();
    selection.stream().findFirst().ifPresent(this::goTo);
    script.select(selection);
  }

  private static Option option(String id, Message label, Supplier<Bitmap> picture) {
    return new Option(id, label, Option.picture(picture, Option.WIDTH, Option.HEIGHT));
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
    JScrollPane scroller =
        new JScrollPane(
            timeline,
            ScrollPaneConstants.VERTICAL_SCROLLBAR_NEVER,
            ScrollPaneConstants.HORIZONTAL_SCROLLBAR_ALWAYS);
    scroller.setBorder(null);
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
    List.of(play, clock, javax.swing.Box.createHorizontalGlue(), bot, snap).forEach(bar::add);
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
