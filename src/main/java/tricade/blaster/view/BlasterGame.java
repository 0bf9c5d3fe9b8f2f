package tricade.blaster.view;

import static tricade.play.ModeInfo.Feature.CONTINUES;
import static tricade.play.ModeInfo.Feature.REWIND;
import static tricade.play.ModeInfo.Feature.SPECIAL;
import static tricade.play.ModeInfo.Feature.TWO_PLAYERS;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tricade.blaster.BlasterBot;
import tricade.blaster.BlasterEvent;
import tricade.blaster.BlasterMode;
import tricade.blaster.BlasterWorld;
import tricade.blaster.Tally;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Power;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.content.RunContent;
import tricade.core.Action;
import tricade.core.Bot;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.LevelResult;
import tricade.core.Medal;
import tricade.core.Snapshot;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Palette;
import tricade.input.Keymap;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.HelpTopic;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.store.Home;
import tricade.store.pack.Library;
import tricade.store.pack.ShippedPacks;
import tricade.ui.Widgets;

/** Blaster, as the arcade sees it. */
public final class BlasterGame implements Game {
  private static final List<BlasterMode> MODES = List.of(BlasterMode.values());
  private static final int HIGHEST_SEMITONE = 12;

  private final Library<Stage> library;

  public BlasterGame(Home home) {
    library = new Library<>(StageType.STAGES, home);
  }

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
    BlasterMode chosen = mode(mode);
    String level = levelLabel(chosen);
    return switch (chosen) {
      case MISSIONS ->
          ModeInfo.of(
              "MISSIONS",
              level,
              "Three short missions. Kill enough, and avoid the stuns.",
              CONTINUES,
              REWIND);
      case VOYAGE ->
          ModeInfo.of(
                  "VOYAGE",
                  level,
                  "Five stages, five bosses, three weapons that grow.",
                  CONTINUES,
                  REWIND,
                  TWO_PLAYERS,
                  SPECIAL)
              .withStops(levels().stops());
      case ENDLESS ->
          ModeInfo.of(
              "ENDLESS",
              level,
              "Waves without end, and a boss in every third.",
              REWIND,
              TWO_PLAYERS,
              SPECIAL);
      case DAILY ->
          ModeInfo.of(
              "DAILY", level, "Two half stages and a twist, the same for everyone today.", SPECIAL);
    };
  }

  static String levelLabel(BlasterMode mode) {
    return switch (mode) {
      case MISSIONS -> "LEVEL";
      case ENDLESS -> "WAVE";
      case VOYAGE, DAILY -> "STAGE";
    };
  }

  @Override
  public GameLevels<Stage> levels() {
    return new BlasterLevels(this, library);
  }

  @Override
  public String packMode() {
    return Ids.of(BlasterMode.VOYAGE);
  }

  @Override
  public RunContent ownContent(Setup setup) {
    return BlasterContent.of(mode(setup.mode()), setup.seed());
  }

  @Override
  public RunContent releaseTwoContent(Setup setup, Snapshot world) {
    return BlasterContent.ofReleaseTwo(mode(setup.mode()), setup.seed());
  }

  /** The Voyage's stages go by number, so that their medals outlast any tuning. */
  @Override
  public String recordName(Setup setup, LevelResult result) {
    if (!setup.playsPack(this) && !setup.mode().equals(Daily.MODE)) {
      return Game.super.recordName(setup, result);
    }
    RunContent content = setup.content(this);
    return StageType.STAGES.recordName(content, result.level() - 1);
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
    return switch (mode(mode)) {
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
  public List<String> goal() {
    return List.of(
        "Fly through each stage, and bring down the boss at its end.",
        "Hold fire and keep moving: only the dot in the middle of your ship can be hit.",
        "Catch weapons to grow stronger, and drop a bomb when there is no way out.");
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
        enemies("In the air", false),
        enemies("On the ground, where you can fly over them", true),
        bosses("Set pieces: shoot the guns off, then the hull", true),
        bosses("Bosses: each signals before it attacks", false));
  }

  private static HelpTopic.Item describe(Power power) {
    return new HelpTopic.Item(BlasterArt.pickup(power)::looped, Ids.label(power), power.effect());
  }

  private static HelpTopic enemies(String title, boolean onGround) {
    return new HelpTopic(
        title,
        EnemyKind.ALL.stream()
            .filter(kind -> kind.onGround() == onGround)
            .map(
                kind ->
                    new HelpTopic.Item(
                        age -> BlasterArt.enemy(kind, 0.25, age, 0), Ids.label(kind), kind.habit()))
            .toList());
  }

  private static HelpTopic bosses(String title, boolean setPieces) {
    return new HelpTopic(
        title,
        ShippedPacks.campaign(StageType.STAGES).levels().stream()
            .flatMap(stage -> stage.bosses().stream())
            .distinct()
            .filter(boss -> boss.isSetPiece() == setPieces)
            .map(
                boss ->
                    new HelpTopic.Item(
                        age -> portrait(boss, age), Ids.label(boss.id()), boss.note()))
            .toList());
  }

  /** At half size, so that several fit a page. */
  private static Bitmap portrait(BossDesign boss, int age) {
    Bitmap whole = BlasterArt.boss(boss, age);
    Bitmap half = new Bitmap(whole.width / 2, Math.min(66, whole.height / 2));
    half.drawHalved(whole, 0, new Box(0, 0, half.width, half.height));
    Arrays.setAll(half.pixels, i -> half.pixels[i] == Palette.BLACK ? 0 : half.pixels[i]);
    return half;
  }

  private static BlasterMode mode(String name) {
    return Ids.parse(name, "mode", MODES);
  }

  private BlasterWorld world(Setup setup) {
    return new BlasterWorld(
        mode(setup.mode()),
        setup.content(this),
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
