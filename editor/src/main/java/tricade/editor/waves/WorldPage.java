package tricade.editor.waves;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.awt.geom.Point2D;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import net.miginfocom.swing.MigLayout;
import tricade.content.flight.Field;
import tricade.core.Difficulty;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.Phrases;
import tricade.editor.shooter.DropPalette;
import tricade.editor.shooter.FieldCanvas;
import tricade.editor.shooter.LoopingPicture;
import tricade.editor.shooter.Option;
import tricade.editor.shooter.PlayFigures;
import tricade.editor.shooter.ShooterPage;
import tricade.editor.shooter.script.Clipping;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.LineWords;
import tricade.invaders.Playfield;
import tricade.invaders.onslaught.OnslaughtWorld;
import tricade.invaders.onslaught.WorldRehearsal;
import tricade.invaders.view.WorldPictures;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.BossDesign;
import tricade.invaders.waves.Group;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.Wave;
import tricade.language.Message;
import tricade.play.Game;
import tricade.shipped.ShippedNames;

/** One open world: its storyboard, and the chosen step from above and in the game's own view. */
public final class WorldPage extends ShooterPage<Planet, BossDesign> {

  private static final int HOLDING_TICKS = Ticks.of(6);
  private static final String NEW_GROUP = "crab 8 row";

  private final WorldBench bench;
  private final PlanCanvas plan;
  private final StepCards cards;
  private final LoopingPicture picture = new LoopingPicture(this::scene);
  private final JPanel panel =
      new JPanel(
          new MigLayout(
              "fill, insets 0, gap 2",
              "[fill, grow, sg half][fill, grow, sg half]",
              "[][][fill, grow]"));
  private final DropPalette bosses;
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
    addPalette(msg("Species"))
        .show(
            AlienKind.ALL.stream()
                .filter(kind -> kind != AlienKind.SPAWN)
                .map(
                    kind ->
                        new DropPalette.Item(
                            Ids.of(kind),
                            kind.label(),
                            Phrases.asked(() -> kind.habit().replaceFirst("\\.$", "")),
                            Option.picture(
                                () -> WorldPictures.of(kind),
                                DropPalette.PICTURE_WIDTH,
                                DropPalette.PICTURE_HEIGHT),
                            at -> addGroup(kind, at)))
                .toList());
    bosses = addPalette(msg("Bosses"));
    JScrollPane scroller =
        new JScrollPane(
            cards,
            ScrollPaneConstants.VERTICAL_SCROLLBAR_NEVER,
            ScrollPaneConstants.HORIZONTAL_SCROLLBAR_ALWAYS);
    scroller.setBorder(null);
    panel.add(scroller, "span, w 0:0:, h " + (StepCards.CARD_HEIGHT + 12) + "!, wrap");
    panel.add(bench.stepButtons(), "span, w 0:0:, wrap");
    panel.add(plan, "w 0:0:, h 0:0:");
    panel.add(picture, "w 0:0:, h 0:0:");
    WorldKeys.bind(this, plan, cards);
    refresh();
    selectWave();
  }

  PlayFigures figures() {
    return figures;
  }

  Stream<PlayFigures.Sample> losses() {
    return figures.losses().stream().filter(loss -> loss.moment() == places.indexOf(place));
  }

  Difficulty difficulty() {
    return bench.difficulty();
  }

  Optional<BossDesign> boss() {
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
    bosses.show(
        script.available().bosses().values().stream()
            .map(
                boss ->
                    new DropPalette.Item(
                        boss.id(),
                        ShippedNames.BOSSES.of(boss.id()),
                        msg("A boss, to end the world with"),
                        Option.picture(
                            () -> WorldPictures.of(boss),
                            DropPalette.PICTURE_WIDTH,
                            DropPalette.PICTURE_HEIGHT),
                        at ->
                            change(
                                msg("Change the boss"),
                                edited -> edited.addBoss(place, boss.id()))))
            .toList());
    panel.repaint();
  }

  @Override
  protected void advance(int ticks) {
    if (ticks > 0 || picture.isStale()) {
      picture.advance(ticks);
    }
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
        .filter(line -> line.has("boss's name"))
        .forEach(line -> edited.addBoss(place, line.text("boss's name")));
    edited.write(msg("Paste"), clipping.definitions());
  }

  @Override
  protected List<Line> selectedLines() {
    return script.selection().isEmpty()
        ? List.of()
        : selectedOrAll().stream().map(script::line).toList();
  }

  @Override
  protected Optional<String> bossKey(Line line) {
    return Optional.of("boss's name").filter(line::has);
  }

  @Override
  protected PlayFigures.Sample sample(World world) {
    OnslaughtWorld onslaught = (OnslaughtWorld) world;
    int earlier =
        onslaught.planet().waves().stream()
            .limit(onslaught.waveOfPlanet() - 1L)
            .mapToInt(wave -> Math.max(1, wave.sets().size()))
            .sum();
    return new PlayFigures.Sample(
        earlier + onslaught.setOfWave(),
        onslaught.field().aliens().size(),
        onslaught.field().enemyShots().size(),
        new Point2D.Double(onslaught.field().fighters().get(0).x(), Playfield.PLAYER_Y));
  }

  @Override
  protected Message mostLostAt(int moment) {
    return msg("Most were lost in wave %d.", placeAt(moment).wave() + 1);
  }

  @Override
  protected Message lostFrom(int ships, int moment) {
    return msgn(
        "%1$d ship lost, at the crosses; the first in wave %2$d.",
        "%1$d ships lost, at the crosses; the first in wave %2$d.",
        ships,
        placeAt(moment).wave() + 1);
  }

  @Override
  protected void goToMoment(int moment) {
    show(placeAt(moment));
  }

  @Override
  protected int longestTicks() {
    return script.level().groups().mapToInt(group -> group.delay() + Ticks.of(30)).sum();
  }

  @Override
  public void selectAll() {
    script.select(showsBoss() ? script.selection() : board.linesOf(place));
  }

  /** Plan and view share the width; this gives more of it to one. */
  @Override
  public void zoom(int steps) {
    ((MigLayout) panel.getLayout())
        .setColumnConstraints(
            steps == 0
                ? "[fill, grow, sg half][fill, grow, sg half]"
                : steps > 0
                    ? "[fill, grow 200][fill, grow 100]"
                    : "[fill, grow 100][fill, grow 200]");
    panel.revalidate();
  }

  @Override
  public void testPlay() {
    play(place.wave() + 1, List.of());
  }

  @Override
  public Message title(List<Line> selected) {
    return selected.isEmpty()
        ? msg("Select a card or a group to change it")
        : selected.size() > 1
            ? msgn("%d selected", "%d selected", selected.size())
            : selected.get(0).keyword().isEmpty()
                ? msg("Group")
                : LineWords.ofKeyword(selected.get(0).keyword());
  }

  @Override
  public List<Option> options(Line line, Field field) {
    return WorldOptions.of(script, field);
  }

  /** Those of a bonus round take no places. */
  @Override
  public boolean hides(Line line, String key) {
    return !showsBoss() && isBonus() && List.of("shape", "x", "y", "size", "motion").contains(key);
  }

  private Wave wave() {
    return script.level().waves().get(place.wave());
  }

  private Storyboard.Place placeAt(int moment) {
    return places.get(Math.min(moment, places.size() - 1));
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

  private void addGroup(AlienKind kind, Point2D at) {
    String where =
        isBonus()
            ? " enter=carousel"
            : " row x="
                + Math.round(Numbers.clamp(at.getX(), 440, 840))
                + " y="
                + Math.round(Group.DOWN.clamp(at.getY()));
    change(
        msg("Add: %s", kind.label()),
        edited ->
            edited.addGroups(
                place, List.of(Ids.of(kind) + " " + (kind.strength > 2 ? 4 : 6) + where)));
  }

  private LoopingPicture.Scene scene() {
    Wave wave = wave();
    if (wave.hasBoss()) {
      return bench.bossScene(script.level(), boss().orElseThrow(), 0, Optional.empty());
    }
    Planet planet = script.level();
    List<Group> set = wave.sets().get(place.step());
    Wave alone =
        new Wave(
            "",
            wave.angle(),
            wave.diveTicks(),
            List.of(set),
            isBonus() ? Set.of(0) : Set.of(),
            Optional.empty());
    Game.Play play =
        bench.start(
            new Planet(planet.heading(), planet.hazard(), List.of(alone), planet.definitions()));
    WorldRehearsal rehearsal = new WorldRehearsal((OnslaughtWorld) play.world());
    rehearsal.skipLeadIn();
    return new LoopingPicture.Scene(
        play.view(),
        rehearsal::tick,
        set.stream().mapToInt(group -> group.setsOut(group.count())).max().orElseThrow()
            + HOLDING_TICKS);
  }
}
