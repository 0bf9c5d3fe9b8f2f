package tricade.editor.waves;

import static tricade.language.Messages.msg;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import tricade.core.Numbers;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shooter.FieldCanvas;
import tricade.editor.shooter.LineFields;
import tricade.editor.shooter.LoopingPicture;
import tricade.editor.shooter.Moments;
import tricade.editor.shooter.PlayFigures;
import tricade.editor.shooter.ShooterPage;
import tricade.editor.shooter.script.Clipping;
import tricade.editor.shooter.script.Line;
import tricade.invaders.waves.BossDesign;
import tricade.invaders.waves.Group;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.Wave;
import tricade.language.Message;

/** One open world: its storyboard, and the chosen step from above and in the game's own view. */
public final class WorldPage extends ShooterPage<Planet, BossDesign> {

  private static final String NEW_GROUP = "crab 8 row";
  private static final String EVEN_HALVES = "[fill, grow, sg half][fill, grow, sg half]";

  private final WorldBench bench;
  private final PlanCanvas plan;
  private final StepCards cards;
  private final LoopingPicture picture = new LoopingPicture(this::scene);
  private final MigLayout layout =
      new MigLayout("fill, insets 0, gap 2", EVEN_HALVES, "[][][fill, grow]");
  private final JPanel panel = new JPanel(layout);
  private final WorldPalettes palettes;
  private final WorldFields fields = new WorldFields(this);
  final ModelImages images = new ModelImages();
  private Storyboard board;
  private List<Storyboard.Place> places = List.of();
  private Storyboard.Place place = new Storyboard.Place(0, 0);
  private List<Object> shown = List.of();
  private boolean following;

  WorldPage(WorldBench bench, Document<Planet> document) {
    super(bench, document, "170");
    this.bench = bench;
    board = new Storyboard(script);
    plan = new PlanCanvas(this);
    cards = new StepCards(this);
    cards.addListSelectionListener(
        event -> {
          if (!following && cards.getSelectedValue() != null) {
            show(cards.getSelectedValue());
          }
        });
    palettes = new WorldPalettes(this);
    panel.add(
        Panels.scrollingAcross(cards),
        "span, w 0:0:, h " + (StepCards.CARD_HEIGHT + 12) + "!, wrap");
    panel.add(bench.stepButtons(), "span, w 0:0:, wrap");
    panel.add(plan, "w 0:0:, h 0:0:");
    panel.add(picture, "w 0:0:, h 0:0:");
    WorldKeys.bind(this, plan, cards);
    refresh();
    selectWave();
  }

  Stream<PlayFigures.Sample> losses() {
    return figures().losses().stream().filter(loss -> loss.moment() == places.indexOf(place));
  }

  Optional<BossDesign> chosenBoss() {
    return script.level().bossOf(wave());
  }

  boolean isBonus() {
    return wave().bonusSets().contains(place.step());
  }

  /** Those of the chosen step, by their lines. A line for both sides has two. */
  Map<Integer, List<Group>> groups() {
    Map<Integer, List<Group>> groups = new LinkedHashMap<>();
    Iterator<Group> all =
        (wave().hasBoss() ? List.<Group>of() : wave().sets().get(place.step())).iterator();
    for (int line : wave().hasBoss() ? List.<Integer>of() : board.linesOf(place)) {
      groups.put(
          line,
          script.line(line).text("side").equals("both")
              ? List.of(all.next(), all.next())
              : List.of(all.next()));
    }
    return groups;
  }

  /** The line of the chosen wave or boss, if it has one. */
  void selectWave() {
    script.select(Stream.of(board.wave(place).head().index()).filter(line -> line >= 0).toList());
  }

  void pickGroup(int line, boolean adding) {
    script.pick(line, adding && groups().keySet().containsAll(script.selection()));
  }

  void showNeighbour(int sign) {
    show(places.get(Numbers.clamp(places.indexOf(place) + sign, 0, places.size() - 1)));
  }

  void selectNeighbour(int sign) {
    List<Integer> lines = board.linesOf(place);
    goTo(
        lines.get(
            Math.floorMod(
                script.selection().stream().findFirst().map(lines::indexOf).orElse(-1) + sign,
                lines.size())));
  }

  void addGroup(Message species, String line) {
    change(msg("Add: %s", species), edited -> edited.addGroups(place, List.of(line)));
  }

  void setBoss(String name) {
    change(msg("Change the boss"), edited -> edited.addBoss(place, name));
  }

  void addWave() {
    change(msg("Add a wave"), edited -> edited.addWave(place, NEW_GROUP));
  }

  void addStep() {
    change(msg("Add a step"), edited -> edited.addStep(place, false, NEW_GROUP));
  }

  void addBonus() {
    change(msg("Add a bonus round"), edited -> edited.addStep(place, true, "crab 10 enter=parade"));
  }

  void duplicateStep() {
    change(msg("Duplicate the step"), edited -> edited.duplicate(place));
  }

  void deleteStep() {
    change(msg("Delete the step"), edited -> edited.delete(board.linesOf(place)));
  }

  void moveStep(int by) {
    Storyboard edited = new Storyboard(script);
    Storyboard.Place to = edited.move(place, by);
    edited.write(msg("Move the step"), List.of());
    show(to);
  }

  void mirror() {
    script.adjustSelected(msg("Mirror"), Line::onOtherSide);
    script.document().endEditGroup();
  }

  @Override
  protected JComponent levelPanel() {
    return panel;
  }

  @Override
  protected FieldCanvas field() {
    return plan;
  }

  @Override
  protected LineFields<Planet, BossDesign> fields() {
    return fields;
  }

  @Override
  protected Moments moments() {
    return new WorldMoments(script.level());
  }

  @Override
  protected Message hint() {
    return msg(
        "Choose a card, and drag species from the right onto its plan. The view beside it shows them fly in.");
  }

  @Override
  protected void refreshLevel() {
    board = new Storyboard(script);
    following = true;
    if (!places.equals(board.places())) {
      int at = Math.max(0, places.indexOf(place));
      places = board.places();
      place = places.get(Math.min(at, places.size() - 1));
      cards.setListData(places.toArray(Storyboard.Place[]::new));
    }
    script.selection().stream()
        .findFirst()
        .flatMap(this::placeOf)
        .ifPresent(found -> place = found);
    cards.setSelectedValue(place, true);
    following = false;
    List<Object> wanted = List.of(place, script.level(), difficulty());
    if (!wanted.equals(shown)) {
      picture.refresh(!shown.contains(place));
      shown = wanted;
    }
    palettes.refresh();
    panel.repaint();
  }

  @Override
  protected void advance(int ticks) {
    picture.advance(ticks);
  }

  @Override
  protected void goTo(int line) {
    script.select(List.of(line));
  }

  /** With a wave's own line selected, the chosen step goes. */
  @Override
  protected void deleteSelected() {
    List<Integer> lines = selectedOrAll();
    change(msg("Delete"), edited -> edited.delete(lines));
  }

  @Override
  protected void insert(Clipping clipping) {
    Storyboard edited = new Storyboard(script);
    List<String> groups =
        clipping.body().stream().filter(line -> line.has("species")).map(Line::typed).toList();
    if (!groups.isEmpty()) {
      edited.addGroups(place, groups);
    }
    clipping.body().stream()
        .filter(line -> line.has(Line.BOSS))
        .forEach(line -> edited.addBoss(place, line.text(Line.BOSS)));
    edited.write(msg("Paste"), clipping.definitions());
  }

  @Override
  protected List<Line> selectedLines() {
    return script.selection().isEmpty()
        ? List.of()
        : selectedOrAll().stream().map(script::line).toList();
  }

  @Override
  protected void goToMoment(int moment) {
    show(places.get(Math.min(moment, places.size() - 1)));
  }

  @Override
  protected List<Integer> selectable() {
    return board.linesOf(place);
  }

  /** Plan and view share the width; this gives more of it to one. */
  @Override
  public void zoom(int steps) {
    layout.setColumnConstraints(
        steps == 0
            ? EVEN_HALVES
            : steps > 0 ? "[fill, grow 200][fill, grow 100]" : "[fill, grow 100][fill, grow 200]");
    panel.revalidate();
  }

  @Override
  public void testPlay() {
    play(place.wave() + 1, List.of());
  }

  private Wave wave() {
    return script.level().waves().get(place.wave());
  }

  /** A wave's own line belongs to each of its steps, and so leaves the chosen one as it is. */
  private Optional<Storyboard.Place> placeOf(int line) {
    return Stream.concat(Stream.of(place), places.stream())
        .filter(
            each -> board.linesOf(each).contains(line) || board.wave(each).head().index() == line)
        .findFirst();
  }

  private List<Integer> selectedOrAll() {
    return board.linesOf(place).containsAll(script.selection())
        ? script.selection()
        : board.linesOf(place);
  }

  private void show(Storyboard.Place chosen) {
    commit();
    script.select(List.of());
    place = chosen;
    selectWave();
    refresh();
  }

  private void change(Message name, Consumer<Storyboard> edit) {
    Storyboard edited = new Storyboard(script);
    edit.accept(edited);
    edited.write(name, List.of());
  }

  private LoopingPicture.Scene scene() {
    return chosenBoss()
        .map(boss -> bench.bossScene(script.level(), boss, 0, Optional.empty()))
        .orElseGet(() -> bench.stepScene(script.level(), wave(), place.step()));
  }
}
