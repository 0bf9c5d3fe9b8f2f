package tricade.blaster.view;

import static tricade.play.ModeInfo.Feature.CONTINUES;
import static tricade.play.ModeInfo.Feature.REWIND;
import static tricade.play.ModeInfo.Feature.SPECIAL;
import static tricade.play.ModeInfo.Feature.TWO_PLAYERS;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tricade.blaster.BlasterBot;
import tricade.blaster.BlasterEvent;
import tricade.blaster.BlasterMode;
import tricade.blaster.BlasterWorld;
import tricade.blaster.EnemyKind;
import tricade.blaster.Power;
import tricade.blaster.Stage;
import tricade.blaster.Tally;
import tricade.content.RunContent;
import tricade.core.Action;
import tricade.core.Bot;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Medal;
import tricade.core.Snapshot;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Palette;
import tricade.input.Keymap;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.HelpTopic;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.ui.Widgets;

/** Blaster, as the arcade sees it. */
public final class BlasterGame implements Game {
  private static final List<BlasterMode> MODES = List.of(BlasterMode.values());
  private static final int HIGHEST_SEMITONE = 12;

  @Override
  public String id() {
    return "blaster";
  }

  @Override
  public int colour() {
    return Palette.MAGENTA;
  }

  @Override
  public List<String> modes() {
    return Ids.all(MODES);
  }

  @Override
  public String featuredMode() {
    return Ids.of(BlasterMode.VOYAGE);
  }

  @Override
  public ModeInfo info(String mode) {
    return info(Ids.parse(mode, "mode", MODES));
  }

  static ModeInfo info(BlasterMode mode) {
    return switch (mode) {
      case MISSIONS ->
          ModeInfo.of(
              "MISSIONS",
              "LEVEL",
              "Three short missions. Kill enough, and avoid the stuns.",
              CONTINUES,
              REWIND);
      case VOYAGE ->
          ModeInfo.of(
                  "VOYAGE",
                  "STAGE",
                  "Five stages, five bosses, three weapons that grow.",
                  CONTINUES,
                  REWIND,
                  TWO_PLAYERS,
                  SPECIAL)
              .withStops(
                  IntStream.range(0, Stage.ALL.size())
                      .mapToObj(i -> new ModeInfo.Stop(Stage.ALL.get(i).title(), i + 1, i + 1))
                      .toList());
      case ENDLESS ->
          ModeInfo.of(
              "ENDLESS",
              "WAVE",
              "Waves without end, and a boss in every third.",
              REWIND,
              TWO_PLAYERS,
              SPECIAL);
      case DAILY ->
          ModeInfo.of(
              "DAILY",
              "STAGE",
              "Two half stages and a twist, the same for everyone today.",
              SPECIAL);
    };
  }

  @Override
  public Optional<GameLevels<?>> levels() {
    return Optional.empty();
  }

  @Override
  public String packMode() {
    return Ids.of(BlasterMode.VOYAGE);
  }

  @Override
  public RunContent ownContent(Setup setup) {
    return RunContent.NONE;
  }

  @Override
  public RunContent releaseTwoContent(Setup setup, Snapshot world) {
    return RunContent.NONE;
  }

  @Override
  public Keymap keys() {
    return new Keymap(
        Map.of(
            Action.LEFT,
            Keymap.LEFT,
            Action.RIGHT,
            Keymap.RIGHT,
            Action.UP,
            Keymap.UP,
            Action.DOWN,
            Keymap.DOWN,
            Action.FIRE,
            Keymap.FIRE,
            Action.SPECIAL,
            Keymap.SPECIAL));
  }

  @Override
  public String actionLabel(Action action) {
    return action == Action.SPECIAL ? "BOMB" : action.name();
  }

  @Override
  public Play start(Setup setup) {
    return play(world(setup));
  }

  @Override
  public Play restore(Setup setup, Snapshot snapshot) {
    return play(world(setup).restore(snapshot));
  }

  /** A stage is joined in the thick of it, and none that is late is given away. */
  @Override
  public Demo demo(String mode, long seed) {
    Setup setup = Setup.of(seed, mode, Difficulty.NORMAL);
    return switch (Ids.parse(mode, "mode", MODES)) {
      case MISSIONS -> new Demo(setup.fromLevel(2), "");
      case ENDLESS ->
          new Demo(
              setup.fromLevel(7),
              "set weapon_level 2; spawn " + (seed % 2 == 0 ? "matriarch" : "dreadnought"));
      case VOYAGE ->
          new Demo(
              setup.fromLevel(1 + (int) ((seed + 1) % 3)), "set weapon_level 3; set stage_time 52");
      case DAILY -> new Demo(setup, "set stage_time 110");
    };
  }

  @Override
  public List<String> dailyBriefing(Setup setup) {
    BlasterWorld world = world(setup);
    return List.of(
        world.stages().stream().map(Stage::title).collect(Collectors.joining(", ")),
        world.twist().rule());
  }

  /** The chime of a formation rises with the chain. */
  @Override
  public int transposition(Event event) {
    return event.kind() == BlasterEvent.FORMATION_CLEARED
        ? Math.min(HIGHEST_SEMITONE, event.amount() / 50 - 1)
        : 0;
  }

  @Override
  public List<HelpTopic> help() {
    return List.of(
        new HelpTopic(
            "Voyage and Endless: a weapon changes as it falls, and each adds a level, up to four",
            Power.ALL.stream()
                .filter(power -> !Power.OF_MISSIONS.contains(power))
                .map(BlasterGame::describe)
                .toList()),
        new HelpTopic(
            "Staying alive and scoring there",
            List.of(
                new HelpTopic.Item(
                    BlasterArt.VOYAGE.get("ship.core")::looped,
                    "The core",
                    "Only this dot can be hit. A lost ship costs two weapon levels"),
                new HelpTopic.Item(
                    BlasterArt.VOYAGE.get("scout")::looped,
                    "The chain",
                    "A whole formation adds a link; one that gets away halves it"),
                new HelpTopic.Item(
                    age -> Widgets.medal(Medal.GOLD),
                    "Medals",
                    "Silver for "
                        + Tally.SILVER_PERCENT
                        + "% destroyed; gold for "
                        + Tally.GOLD_PERCENT
                        + "% and no ship lost"),
                new HelpTopic.Item(
                    BlasterArt.VOYAGE.get("checkpoint")::looped,
                    "Checkpoints",
                    "A continue begins at the last one that you passed"))),
        new HelpTopic(
            "Missions and Endless: invincibility and speed never run together",
            Power.OF_MISSIONS.stream().map(BlasterGame::describe).toList()),
        enemies("In the air", kind -> !kind.isBoss() && !kind.onGround()),
        enemies(
            "On the ground, where you can fly over them",
            kind -> !kind.isBoss() && kind.onGround()),
        enemies("Set pieces: shoot the guns off, then the hull", EnemyKind::isSetPiece),
        enemies(
            "Bosses: each signals before it attacks", kind -> kind.isBoss() && !kind.isSetPiece()));
  }

  private static HelpTopic.Item describe(Power power) {
    return new HelpTopic.Item(BlasterArt.pickup(power)::looped, Ids.label(power), power.effect());
  }

  private static HelpTopic enemies(String title, Predicate<EnemyKind> chosen) {
    return new HelpTopic(
        title,
        EnemyKind.ALL.stream()
            .filter(chosen)
            .map(
                kind ->
                    new HelpTopic.Item(age -> portrait(kind, age), Ids.label(kind), kind.habit()))
            .toList());
  }

  /** A boss at half size, so that several fit a page. */
  private static Bitmap portrait(EnemyKind kind, int age) {
    Bitmap body = BlasterArt.enemy(kind, 0.25, age, 0);
    if (!kind.isBoss()) {
      return body;
    }
    Bitmap whole = new Bitmap(body.width, body.height);
    whole.draw(body, 0, 0);
    kind.mounts()
        .forEach(
            mount ->
                whole.drawCentred(
                    BlasterArt.get(Ids.of(kind) + ".part").looped(age),
                    (body.width + mount.x()) / 2,
                    (body.height + mount.y()) / 2));
    Bitmap half = new Bitmap(whole.width / 2, Math.min(66, whole.height / 2));
    half.drawHalved(whole, 0, new Box(0, 0, half.width, half.height));
    Arrays.setAll(half.pixels, i -> half.pixels[i] == Palette.BLACK ? 0 : half.pixels[i]);
    return half;
  }

  private static BlasterWorld world(Setup setup) {
    return new BlasterWorld(
        Ids.parse(setup.mode(), "mode", MODES),
        setup.level(),
        setup.checkpoint(),
        setup.players(),
        setup.seed(),
        setup.difficulty());
  }

  private static Play play(BlasterWorld world) {
    return new Play(
        world,
        new BlasterView(world),
        world.battle().ships().stream()
            .<Bot>map(ship -> new BlasterBot(world, ship.player()))
            .toList());
  }
}
