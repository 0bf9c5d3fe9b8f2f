package tricade.editor.stage;

import static tricade.language.Messages.msg;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.Icon;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Condition;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Power;
import tricade.blaster.stage.Stage;
import tricade.blaster.view.StagePictures;
import tricade.content.flight.Curve;
import tricade.content.flight.FlightPath;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.World;
import tricade.editor.shell.document.Phrases;
import tricade.editor.shell.widget.Icons;
import tricade.editor.shell.widget.Sketch;
import tricade.editor.shooter.DropPalette;
import tricade.editor.shooter.Option;
import tricade.editor.shooter.script.LineWords;
import tricade.editor.shooter.script.Script;
import tricade.language.Message;
import tricade.shipped.ShippedNames;

/**
 * What can be dropped on a stage. An enemy flies the path that was chosen last, and a path is flown
 * by the last enemy.
 */
final class StagePalettes {

  private static final Map<Condition.Kind, Message> CONDITIONS =
      Map.of(
          Condition.Kind.WALLS,
          msg("Walls close in and push the ship"),
          Condition.Kind.STORM,
          msg("Lightning strikes, and gusts move ships and shots"),
          Condition.Kind.RUSH,
          msg("The ground goes by four times as fast"),
          Condition.Kind.DARK,
          msg("Only shots, and what is near a ship, can be seen well"));

  private final StagePage page;
  private final DropPalette.Target timeline;
  private final Script<Stage, BossDesign> script;
  private final DropPalette air;
  private final DropPalette paths;
  private final DropPalette bosses;

  StagePalettes(StagePage page, DropPalette.Target timeline) {
    this.page = page;
    this.timeline = timeline;
    script = page.script();
    air = addPalette(Cue.Lane.AIR.label());
    air.show(enemies(false));
    addPalette(Cue.Lane.GROUND.label()).show(enemies(true));
    paths = addPalette(msg("Paths"));
    addPalette(Cue.Lane.EVENTS.label()).show(events());
    bosses = addPalette(msg("Bosses"));
  }

  /** The file's own paths and bosses come and go. */
  void refresh() {
    paths.show(
        flyablePaths(script)
            .map(
                path ->
                    new DropPalette.Item(
                        path.name(),
                        ShippedNames.PATHS.of(path.name()),
                        msg("The enemy chosen under Air flies it, or scouts if that one cannot"),
                        pictureOf(
                            () -> script.available().path(path.name()),
                            DropPalette.PICTURE_WIDTH,
                            DropPalette.PICTURE_HEIGHT),
                        drop -> send(enemyInHand(), path.name(), drop)))
            .toList());
    bosses.show(
        script.available().bosses().values().stream()
            .sorted(Comparator.comparing(BossDesign::isSetPiece))
            .map(
                boss ->
                    new DropPalette.Item(
                        boss.id(),
                        ShippedNames.BOSSES.of(boss.id()),
                        boss.isSetPiece()
                            ? msg("A set piece, for which the stage waits")
                            : msg("A boss, to end the stage with"),
                        () -> StagePictures.of(boss),
                        drop -> {
                          page.edits().sendBoss(boss, page.playhead(), drop.at().getX());
                          page.goTo(script.selection().get(0));
                        }))
            .toList());
  }

  EnemyKind enemyInHand() {
    return Optional.ofNullable(air.getSelectedValue())
        .map(item -> Ids.parse(item.id(), "kind", EnemyKind.ALL))
        .filter(kind -> kind.movement().fliesPath())
        .orElse(EnemyKind.SCOUT);
  }

  /** Those that begin off screen, and then any of the file's own. */
  static Stream<FlightPath> flyablePaths(Script<Stage, BossDesign> script) {
    Predicate<FlightPath> own = path -> script.own().paths().containsKey(path.name());
    return script.available().paths().values().stream()
        .filter(
            path ->
                own.test(path)
                    || !new Rectangle(0, 1, World.WIDTH, World.HEIGHT)
                        .contains(path.points().get(0).x(), path.points().get(0).y()))
        .sorted(Comparator.comparing(own::test));
  }

  /** One that begins at x = 0 is meant to be moved, and is shown in the middle. */
  static Icon pictureOf(Supplier<FlightPath> current, int width, int height) {
    return Sketch.icon(
        width,
        height,
        g -> {
          FlightPath path = current.get();
          Option.picture(path, path.points().get(0).x() == 0 ? World.WIDTH / 3.0 : 0, width, height)
              .paintIcon(null, g, 0, 0);
        });
  }

  private DropPalette addPalette(Message title) {
    DropPalette palette = page.addPalette(title);
    palette.alsoDropOn(timeline);
    return palette;
  }

  private List<DropPalette.Item> enemies(boolean onGround) {
    return EnemyKind.ALL.stream()
        .filter(kind -> kind.onGround() == onGround)
        .sorted(Comparator.comparing(kind -> !kind.movement().fliesPath()))
        .map(
            kind ->
                new DropPalette.Item(
                    kind.id(),
                    kind.label(),
                    kind.habit(),
                    () -> StagePictures.of(kind),
                    drop ->
                        send(
                            kind,
                            kind.movement().fliesPath() && paths.getSelectedValue() != null
                                ? paths.getSelectedValue().id()
                                : "down",
                            drop)))
        .toList();
  }

  private List<DropPalette.Item> events() {
    List<DropPalette.Item> items = new ArrayList<>();
    for (Power power : Power.ALL.stream().filter(each -> each != Power.SECRET).toList()) {
      items.add(
          new DropPalette.Item(
              Ids.of(power),
              power.label(),
              Phrases.joined(" ", msg("A carrier brings it."), power.effect()),
              () -> StagePictures.of(power),
              drop ->
                  send(
                      EnemyKind.CARRIER,
                      "dip",
                      drop,
                      line -> line.replace("cargo=spread", "cargo=" + Ids.of(power)))));
    }
    items.add(
        new DropPalette.Item(
            "secret",
            LineWords.ofKeyword("secret"),
            msg("A treasure on the ground, which shows only from close by"),
            () -> StagePictures.of(Power.SECRET),
            drop ->
                add(
                    LineWords.ofKeyword("secret"),
                    Cue.seconds(start(drop, (int) (drop.at().getY() / Stage.SCROLL)))
                        + " secret x="
                        + Math.round(Numbers.clamp(drop.at().getX(), 30, 1250)))));
    items.add(
        new DropPalette.Item(
            "checkpoint",
            LineWords.ofKeyword("checkpoint"),
            msg("A continue begins here"),
            Icons.FLAG,
            drop ->
                add(
                    LineWords.ofKeyword("checkpoint"),
                    "checkpoint " + Cue.seconds(page.playhead()))));
    for (Condition.Kind kind : Condition.Kind.values()) {
      items.add(
          new DropPalette.Item(
              Ids.of(kind),
              kind.label(),
              CONDITIONS.getOrDefault(kind, Phrases.NOTHING),
              Icons.valueOf(kind.name()),
              drop -> add(kind.label(), Cue.seconds(page.playhead()) + " " + Ids.of(kind))));
    }
    return items;
  }

  private void send(EnemyKind kind, String path, DropPalette.Drop drop) {
    send(kind, path, drop, line -> line);
  }

  /** What could not be there so early sets out at once, and the playhead goes with it. */
  private void send(
      EnemyKind kind, String path, DropPalette.Drop drop, UnaryOperator<String> change) {
    Placement placement =
        Placement.of(
            kind,
            new Curve(script.available().path(path)),
            drop.at(),
            script.level().heading().rank());
    int tick = start(drop, placement.travel());
    add(kind.label(), change.apply(placement.line(tick, kind, path)));
    page.movePlayhead(tick + placement.travel());
  }

  /** When it sets out, given the ticks that it takes to where it was dropped. */
  private int start(DropPalette.Drop drop, int travel) {
    return drop.setsOutNow() ? page.playhead() : Math.max(0, page.playhead() - travel);
  }

  private void add(Message what, String line) {
    page.edits().add(msg("Add: %s", what), List.of(line), List.of());
  }
}
