package tricade.editor.shooter;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.awt.BorderLayout;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import tricade.content.Pack;
import tricade.content.Problem;
import tricade.content.shooter.ShooterLevel;
import tricade.core.BadInput;
import tricade.core.Difficulty;
import tricade.core.Skill;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.frame.LevelView;
import tricade.editor.shooter.script.Clipping;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.Script;
import tricade.language.Message;

/**
 * One open stage or world: its heading, the inspector, its bosses, and the ways of trying it. A
 * subclass adds the canvas.
 */
public abstract class ShooterPage<T extends ShooterLevel<T, B>, B> implements LevelView {
  protected final Script<T, B> script;
  private final ShooterBench<T, B> bench;
  private final JPanel content = new JPanel(new BorderLayout());
  private final PictureClock clock = new PictureClock(content, this::showFrame);
  private final SidePanel side;
  private final Inspector inspector;
  private final HeadingPanel<T, B> heading;
  private final OpenBoss<T, B> boss;
  private PlayFigures figures = new PlayFigures();

  /** The fingerprint of the level that the figures are of. */
  private String figuresOf = "";

  /** The height of the palettes is in pixels, or in percent of the window's. */
  protected ShooterPage(ShooterBench<T, B> bench, Document<T> document, String paletteHeight) {
    this.bench = bench;
    script = new Script<>(bench.type(), document);
    inspector = new Inspector(script, this::fields, this::attempt);
    side = new SidePanel(inspector, paletteHeight);
    boss = new OpenBoss<>(this, bench, script);
    heading = new HeadingPanel<>(bench.shell(), bench, script);
    script.onChange(this::refresh);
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
                    event -> boss.close(),
                    KeyStroke.getKeyStroke("ESCAPE"),
                    JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT));
    script.onChangeFromElsewhere(this::bringIntoView);
  }

  /** The level itself, as against one of its bosses. */
  protected abstract JComponent levelPanel();

  protected abstract FieldCanvas field();

  protected abstract LineFields<T, B> fields();

  /** Those of the level as it is now. */
  protected abstract Moments moments();

  /** How to begin, for the status bar. */
  protected abstract Message hint();

  /** After an edit, or a change of selection, difficulty or figures. */
  protected abstract void refreshLevel();

  /** Lets so many ticks of the live picture pass. With none, it only brings that up to date. */
  protected abstract void advance(int ticks);

  /** Leads to a line of the body. */
  protected abstract void goTo(int line);

  /** The lines that Select all selects. */
  protected abstract List<Integer> selectable();

  protected abstract void deleteSelected();

  protected abstract void insert(Clipping clipping);

  /** The selection as lines that can stand elsewhere. */
  protected abstract List<Line> selectedLines();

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
    return boss.panel().isPresent();
  }

  /** From the last test play or bot trial. */
  public final PlayFigures figures() {
    return figures;
  }

  public final Difficulty difficulty() {
    return bench.difficulty();
  }

  final OpenBoss<T, B> boss() {
    return boss;
  }

  public final void say(Message message) {
    bench.shell().status().accept(message);
  }

  public final DropPalette addPalette(Message title) {
    DropPalette palette = new DropPalette(title, field(), this::attempt, this::say);
    side.addPalette(title, palette);
    return palette;
  }

  public final void pointerMoved() {
    bench.shell().windows().cursorMoved();
  }

  protected final void refresh() {
    boss.dropIfGone();
    JComponent wanted = showsBoss() ? boss.panel().orElseThrow() : levelPanel();
    if (!content.equals(wanted.getParent())) {
      boolean replacing = content.getComponentCount() > 0;
      content.removeAll();
      content.add(wanted);
      // What was not on screen has missed any change of theme.
      SwingUtilities.updateComponentTreeUI(wanted);
      side.showPalettes(!showsBoss());
      content.revalidate();
      content.repaint();
      if (replacing) {
        canvas().requestFocusInWindow();
      }
    }
    refreshLevel();
    boss.panel().ifPresent(BossPanel::refresh);
    inspector.refresh();
  }

  /** Plays it from that level of the run, and comes back showing where ships were lost. */
  protected final void play(int first, List<List<String>> commands) {
    PlayFigures played = new PlayFigures();
    Moments moments = moments();
    bench.play(
        asPack(),
        first,
        commands,
        session -> played.note(moments.sample(session.world()), session.world().status()),
        () -> {
          showFigures(played);
          played.losses().stream().findFirst().ifPresent(loss -> goToMoment(loss.moment()));
          say(
              played.losses().isEmpty()
                  ? msg("No ship was lost.")
                  : moments.lostFrom(played.losses().size(), played.losses().get(0).moment()));
          refresh();
        });
  }

  @Override
  public final JComponent content() {
    return content;
  }

  @Override
  public final JComponent canvas() {
    return boss.panel().map(BossPanel::lineList).orElseGet(this::field);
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
      boss.close();
      insert(clipping);
    }
  }

  @Override
  public final void delete() {
    if (showsBoss()) {
      boss.edits().orElseThrow().deleteSelected();
    } else if (!script.selection().isEmpty()) {
      deleteSelected();
    }
  }

  @Override
  public final void selectAll() {
    if (!showsBoss()) {
      script.select(selectable());
    }
  }

  @Override
  public final void pointAt(@Nullable Problem problem) {
    if (problem == null) {
      return;
    }
    int line = problem.line() - 1;

    if (script.body().contains(line)) {
      boss.close();
      goTo(line);
    } else {
      boss.openAt(line);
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
    return new BotRuns(bench.game(), asPack(), difficulty(), skill, moments(), this::showFigures);
  }

  private void showFigures(PlayFigures shown) {
    figures = shown;
    figuresOf = script.type().fingerprint(script.level());
    refreshLevel();
    content.repaint();
  }

  @Override
  public final void commit() {
    inspector.commit();
    heading.commit();
    boss.panel().ifPresent(BossPanel::commit);
  }

  @Override
  public final void setInFront(boolean front) {
    if (front && !clock.isRunning()) {
      clock.start();
      say(hint());
    } else if (!front) {
      clock.stop();
      heading.silence();
    }
  }

  @Override
  public final void followLanguage() {
    commit();
    inspector.forget();
    refresh();
  }

  /** Opens the selected boss, after copying it into the file if it is a shipped one. */
  public final void editBoss() {
    script.selection().stream().findFirst().ifPresent(boss::openSentBy);
  }

  /** An undo never changes what is out of sight. */
  private void bringIntoView(Script.Difference difference) {
    if (difference.body()) {
      boss.close();
      difference.lines().stream()
          .filter(script.body()::contains)
          .findFirst()
          .filter(line -> !script.selection().contains(line))
          .ifPresent(this::goTo);
    } else {
      boss.openChanged(difference);
    }
  }

  private void showFrame(int ticks) {
    if (bench.shell().thumbnails().kind(script.type()).isPictured(script.level())) {
      boss.panel().ifPresentOrElse(panel -> panel.picture().advance(ticks), () -> advance(ticks));
    }
  }

  private Pack<T> asPack() {
    return Pack.of(script.type(), script.document().title(), List.of(script.level()));
  }
}
