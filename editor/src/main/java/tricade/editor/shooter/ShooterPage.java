package tricade.editor.shooter;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Window;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import tricade.content.Pack;
import tricade.content.Problem;
import tricade.content.flight.Field;
import tricade.content.flight.Range;
import tricade.content.shooter.ShooterLevel;
import tricade.core.BadInput;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.frame.LevelView;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shell.widget.Texts;
import tricade.editor.shooter.script.BossEdits;
import tricade.editor.shooter.script.Clipping;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.Script;
import tricade.language.Message;
import tricade.shipped.ShippedNames;

/**
 * One open stage or world: its heading, the inspector, its bosses, and the ways of trying it. A
 * subclass adds the canvas.
 */
public abstract class ShooterPage<T extends ShooterLevel<T, B>, B>
    implements LevelView, Inspector.Source {
  private static final int SIDE_WIDTH = 318;
  private static final int FRAME_MILLIS = 25;
  private static final int MOST_TICKS_A_FRAME = 4;

  protected final Script<T, B> script;

  /** From the last test play or bot trial. */
  protected PlayFigures figures = new PlayFigures();

  private final ShooterBench<T, B> bench;
  private final JPanel content = new JPanel(new BorderLayout());
  private final JTabbedPane palettes = Texts.name(new JTabbedPane(), msg("Palettes"));
  private final JPanel side =
      new JPanel(new MigLayout("fill, insets 0, gap 0, wrap, hidemode 3", "[fill]"));
  private final Inspector inspector;
  private final HeadingPanel<T, B> heading;
  private final Timer frames = new Timer(FRAME_MILLIS, event -> showFrame());
  private @Nullable BossPanel<T, B> bossPanel;
  private long shownUntil;
  private String figuresOf = "";

  /** The height of the palettes is in pixels, or in percent of the window's. */
  protected ShooterPage(ShooterBench<T, B> bench, Document<T> document, String paletteHeight) {
    this.bench = bench;
    script = new Script<>(bench.type(), document);
    inspector = new Inspector(script, this, this::attempt);
    heading = new HeadingPanel<>(bench.shell(), bench, script);
    palettes.putClientProperty(
        FlatClientProperties.STYLE, "tabHeight: 24; tabInsets: 2,7,2,7; font: -1");
    side.add(palettes, "h " + paletteHeight + "!, wmin 0");
    side.add(Panels.scrolling(inspector), "h 0:0:, grow, pushy, wmin 0");
    script.onChange(this::refresh);
    Texts.follow(
        side,
        () ->
            ((MigLayout) side.getLayout())
                .setColumnConstraints(
                    "["
                        + (SIDE_WIDTH - Inspector.LEAST_LABEL_WIDTH + inspector.labelWidth())
                        + "!, fill]"));
    document.onChange(
        () -> {
          // The figures of a run hold only for the level that was played.
          if (!figures.crowds().isEmpty()
              && !script.type().fingerprint(script.level()).equals(figuresOf)) {
            figures.forgetCrowds();
          }
        });
    script.beforeSelecting(this::commit);
    List.of(content, side)
        .forEach(
            panel ->
                panel.registerKeyboardAction(
                    event -> closeBoss(),
                    KeyStroke.getKeyStroke("ESCAPE"),
                    JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT));
    script.onChangeFromElsewhere(this::bringIntoView);
    ActionFactory.onKey(palettes, "DOWN", palettes::transferFocus);
  }

  /** The level itself, as against one of its bosses. */
  protected abstract JComponent levelPanel();

  protected abstract FieldCanvas field();

  /** After an edit, or a change of selection or difficulty. */
  protected abstract void refreshLevel();

  /** Lets so many ticks of the live picture pass. With none, it only brings that up to date. */
  protected abstract void advance(int ticks);

  /** Leads to a line of the body. */
  protected abstract void goTo(int line);

  protected abstract void deleteSelected();

  protected abstract void insert(Clipping clipping);

  /** The selection as lines that can stand elsewhere. */
  protected abstract List<Line> selectedLines();

  /** The key of the value with which the line sends a boss, if it does. */
  protected abstract Optional<String> bossKey(Line line);

  protected abstract PlayFigures.Sample sample(World world);

  /** A sentence on the moment of a sample at which a bot lost most ships. */
  protected abstract Message mostLostAt(int moment);

  /** A sentence on the ships lost in test play, the first of them at that moment. */
  protected abstract Message lostFrom(int ships, int moment);

  /** Shows where a ship was lost. */
  protected abstract void goToMoment(int moment);

  /**
   * Runs an edit. One that the game would refuse is told of in the status bar, since it may be part
   * of a drag.
   */
  public final void attempt(Runnable edit) {
    try {
      edit.run();
    } catch (BadInput e) {
      say(msg("Not done: %s.", e.message()));
    }
  }

  public final Script<T, B> script() {
    return script;
  }

  public final boolean showsBoss() {
    return bossPanel != null;
  }

  protected final void say(Message message) {
    bench.shell().status().accept(message);
  }

  protected final DropPalette addPalette(Message title) {
    DropPalette palette = new DropPalette(title, field(), this::attempt, this::say);
    Texts.addTab(palettes, title, Panels.scrolling(palette));
    return palette;
  }

  public final void pointerMoved() {
    bench.shell().windows().cursorMoved();
  }

  protected final void refresh() {
    if (bossPanel != null && bossPanel.boss().lines().isEmpty()) {
      dropBossPanel();
    }
    JComponent wanted = bossPanel == null ? levelPanel() : bossPanel;
    if (!content.equals(wanted.getParent())) {
      boolean replacing = content.getComponentCount() > 0;
      content.removeAll();
      content.add(wanted);
      // What was not on screen has missed any change of theme.
      SwingUtilities.updateComponentTreeUI(wanted);
      palettes.setVisible(bossPanel == null);
      content.revalidate();
      content.repaint();
      if (replacing) {
        canvas().requestFocusInWindow();
      }
    }
    refreshLevel();
    Optional.ofNullable(bossPanel).ifPresent(BossPanel::refresh);
    inspector.refresh();
  }

  /** Plays it from that level of the run, and comes back showing where ships were lost. */
  protected final void play(int first, List<List<String>> commands) {
    PlayFigures played = new PlayFigures();
    bench.play(
        asPack(),
        first,
        commands,
        session -> played.note(sample(session.world()), session.world().status()),
        () -> {
          showFigures(played);
          played.losses().stream().findFirst().ifPresent(loss -> goToMoment(loss.moment()));
          say(
              played.losses().isEmpty()
                  ? msg("No ship was lost.")
                  : lostFrom(played.losses().size(), played.losses().get(0).moment()));
          refresh();
        });
  }

  @Override
  public final JComponent content() {
    return content;
  }

  @Override
  public final JComponent canvas() {
    return bossPanel == null ? field() : bossPanel.lineList();
  }

  @Override
  public final JComponent palette() {
    return side;
  }

  @Override
  public final JComponent properties() {
    return heading;
  }

  @Override
  public final String copy() {
    return showsBoss() || selectedLines().isEmpty()
        ? script.document().source().standingAlone()
        : Clipping.text(script, selectedLines());
  }

  @Override
  public final String cut() {
    String text = copy();
    delete();
    return text;
  }

  /** A whole level takes the place of this one. */
  @Override
  public final void paste(String text) {
    if (Clipping.isWhole(script.type(), text)) {
      script.document().change(msg("Paste"), source -> source.withText(text));
    } else {
      Clipping clipping = Clipping.read(script, text);
      closeBoss();
      insert(clipping);
    }
  }

  @Override
  public final void delete() {
    if (bossPanel != null) {
      bossPanel.boss().deleteSelected();
    } else if (!script.selection().isEmpty()) {
      deleteSelected();
    }
  }

  @Override
  public final void pointAt(@Nullable Problem problem) {
    if (problem == null) {
      return;
    }
    int line = problem.line() - 1;
    Optional<BossEdits<T, B>> owner =
        script.own().bosses().keySet().stream()
            .map(name -> new BossEdits<>(script, name))
            .filter(boss -> boss.lines().contains(line) || boss.start() == line)
            .findFirst();
    if (script.body().contains(line)) {
      closeBoss();
      goTo(line);
    } else {
      owner.ifPresent(
          boss -> openBoss(boss, boss.lines().contains(line) ? line : boss.lines().get(0)));
    }
  }

  @Override
  public final String explain(Problem problem) {
    return new ProblemWording(script.lines()).of(problem.message()).shown();
  }

  @Override
  public final String atCursor() {
    return field()
        .pointer()
        .map(at -> tr("x %1$d, y %2$d", Math.round(at.getX()), Math.round(at.getY())))
        .orElse("");
  }

  @Override
  public final String facts() {
    return bench.shell().thumbnails().facts(script.document().source().parsed());
  }

  @Override
  public final Trial trial(Skill skill) {
    return new BotRuns(this, bench.game(), asPack(), bench.difficulty(), skill);
  }

  final void showFigures(PlayFigures shown) {
    figures = shown;
    figuresOf = script.type().fingerprint(script.level());
    content.repaint();
  }

  /** The most that the level should take, without its fights. */
  protected abstract int longestTicks();

  @Override
  public final void commit() {
    inspector.commit();
    heading.commit();
    Optional.ofNullable(bossPanel).ifPresent(BossPanel::commit);
  }

  @Override
  public final void setInFront(boolean front) {
    if (front && !frames.isRunning()) {
      frames.start();
      say(hint());
    } else if (!front) {
      frames.stop();
      heading.silence();
    }
  }

  @Override
  public final void followLanguage() {
    commit();
    inspector.forget();
    refresh();
  }

  /** How to begin, for the status bar. */
  protected abstract Message hint();

  @Override
  public final List<Option> members(Line line, Field field) {
    if (bossPanel != null
        && line.keyword().equals("phase")
        && field.key().equals(BossEdits.ATTACK)) {
      return Option.plain(bossPanel.boss().attacks(), ShippedNames.ATTACKS::of);
    }
    return field.key().equals("the part's number")
            && field.setting().range() instanceof Range.Numeric range
        ? Option.plain(
            IntStream.rangeClosed(1, (int) range.bounds().max())
                .mapToObj(Integer::toString)
                .toList(),
            Message::verbatim)
        : List.of();
  }

  @Override
  public Map<Message, Runnable> buttons(List<Line> selected) {
    return selected.size() == 1 && bossKey(selected.get(0)).isPresent()
        ? Map.of(msg("Edit this boss"), this::editBoss)
        : Map.of();
  }

  @Override
  public final void set(Message step, String key, String value) {
    int first = script.selection().get(0);
    if (value.isEmpty() && !key.equals("text")) {
      throw new BadInput(msg("it cannot be empty"));
    } else if (bossPanel != null
        && key.equals(BossEdits.ATTACK)
        && script.line(first).keyword().equals("attack")) {
      bossPanel.boss().renameAttack(first, value);
    } else {
      List<Line> inspected = Inspector.inspected(script);
      script.adjustSelected(step, line -> inspected.contains(line) ? line.with(key, value) : line);
    }
  }

  /** Opens the selected boss, after copying it into the file if it is a shipped one. */
  public final void editBoss() {
    script.selection().stream()
        .limit(1)
        .forEach(
            index ->
                bossKey(script.line(index))
                    .ifPresent(
                        key -> {
                          BossEdits<T, B> boss =
                              new BossEdits<>(script, BossEdits.makeOwn(script, index, key));
                          openBoss(boss, boss.withKeyword("attack").get(0));
                        }));
  }

  /** An undo never changes what is out of sight. */
  private void bringIntoView(Script.Difference difference) {
    if (difference.body()) {
      closeBoss();
      difference.lines().stream()
          .filter(script.body()::contains)
          .findFirst()
          .filter(line -> !script.selection().contains(line))
          .ifPresent(this::goTo);
    } else {
      difference
          .boss()
          .filter(name -> bossPanel == null || !bossPanel.boss().name().equals(name))
          .map(name -> new BossEdits<>(script, name))
          .ifPresent(
              boss ->
                  openBoss(
                      boss,
                      boss.lines().stream()
                          .filter(difference.lines()::contains)
                          .findFirst()
                          .orElse(boss.lines().get(0))));
    }
  }

  private void openBoss(BossEdits<T, B> boss, int line) {
    dropBossPanel();
    bossPanel = new BossPanel<>(bench, boss, this::attempt, this::closeBoss);

    script.select(List.of(line));
    refresh();
    say(
        msg(
            "Select an attack or a pattern to see it loop, and change it on the right. Esc goes back."));
  }

  private void closeBoss() {
    if (bossPanel != null) {
      commit();
      dropBossPanel();
      script.select(List.of());
      refresh();
    }
  }

  private void dropBossPanel() {
    Optional.ofNullable(bossPanel).ifPresent(BossPanel::close);
    bossPanel = null;
    say(hint());
  }

  private Pack<T> asPack() {
    return Pack.of(script.type(), script.document().title(), List.of(script.level()));
  }

  /** Nothing moves while another window is in use. */
  private void showFrame() {
    long now = System.nanoTime() / (1_000_000_000 / Ticks.PER_SECOND);
    Window window = SwingUtilities.getWindowAncestor(content);
    int ticks =
        window != null && window.isActive()
            ? (int) Math.min(MOST_TICKS_A_FRAME, now - shownUntil)
            : 0;
    shownUntil = now;
    if (!bench.shell().thumbnails().kind(script.type()).isPictured(script.level())) {
      return;
    }
    if (bossPanel == null) {
      advance(ticks);
    } else if (ticks > 0 || bossPanel.picture().isStale()) {
      bossPanel.picture().advance(ticks);
    }
  }
}
