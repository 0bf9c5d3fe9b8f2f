package tricade.blaster.view;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;
import static tricade.play.ModeInfo.Feature.CONTINUES;
import static tricade.play.ModeInfo.Feature.REWIND;
import static tricade.play.ModeInfo.Feature.SPECIAL;
import static tricade.play.ModeInfo.Feature.TWO_PLAYERS;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tricade.blaster.BlasterBot;
import tricade.blaster.BlasterEvent;
import tricade.blaster.BlasterWorld;
import tricade.blaster.mode.BlasterMode;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.content.RunContent;
import tricade.core.Action;
import tricade.core.Bot;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Lazy;
import tricade.core.LevelResult;
import tricade.core.Snapshot;
import tricade.gfx.Palette;
import tricade.input.Keymap;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.HelpTopic;
import tricade.play.LevelNoun;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.shipped.ShippedTitles;
import tricade.store.Home;
import tricade.store.pack.Library;

/** Blaster, as the arcade sees it. */
public final class BlasterGame implements Game {
  private static final List<BlasterMode> MODES = List.of(BlasterMode.values());
  private static final int HIGHEST_SEMITONE = 12;

  /** Its reader takes a while to load, and the menu does without. */
  private final Lazy<Library<Stage>> library;

  public BlasterGame(Home home) {
    library = new Lazy<>(() -> new Library<>(StageType.STAGES, home));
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
    LevelNoun level = levelNoun(chosen);
    return switch (chosen) {
      case MISSIONS ->
          ModeInfo.of(
              msgc("mode", "MISSIONS"),
              level,
              msg("Three short missions. Kill enough, and avoid the stuns."),
              CONTINUES,
              REWIND);
      case VOYAGE ->
          ModeInfo.of(
                  msgc("mode", "VOYAGE"),
                  level,
                  msg("Five stages, five bosses, and a ship that is yours to build."),
                  CONTINUES,
                  REWIND,
                  TWO_PLAYERS,
                  SPECIAL)
              .withStops(levels().stops());
      case ENDLESS ->
          ModeInfo.of(
              msgc("mode", "ENDLESS"),
              level,
              msg("Waves without end, and a boss in every third."),
              REWIND,
              TWO_PLAYERS,
              SPECIAL);
      case DAILY ->
          ModeInfo.of(
              msgc("mode", "DAILY"),
              level,
              msg("Two half stages and a twist, the same for everyone today."),
              SPECIAL);
    };
  }

  static LevelNoun levelNoun(BlasterMode mode) {
    return switch (mode) {
      case MISSIONS -> LevelNoun.LEVEL;
      case ENDLESS -> LevelNoun.WAVE;
      case VOYAGE, DAILY -> LevelNoun.STAGE;
    };
  }

  @Override
  public GameLevels<Stage> levels() {
    return new BlasterLevels(this, library.get());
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
                Keymap.SPECIAL))
        .withAdded(Action.FOCUS, Keymap.FOCUS);
  }

  @Override
  public String actionLabel(Action action) {
    return action == Action.SPECIAL ? trc("control", "BOMB") : Game.super.actionLabel(action);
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
      case DAILY -> new Demo(setup, "set stage_time 90");
    };
  }

  @Override
  public List<String> dailyBriefing(Setup setup) {
    BlasterWorld world = world(setup);
    return List.of(
        world.stages().stream()
            .map(Stage::title)
            .map(ShippedTitles::shown)
            .collect(Collectors.joining(", ")),
        world.twist().rule().shown());
  }

  /** The chime of a formation rises with the chain. */
  @Override
  public int transposition(Event event) {
    return event.kind() == BlasterEvent.FORMATION_CLEARED
        ? Math.min(HIGHEST_SEMITONE, event.amount() / 50 - 1)
        : 0;
  }

  @Override
  public List<String> goal(String mode) {
    String growStronger =
        tr("Catch weapons to grow stronger, and drop a bomb when there is no way out.");
    return switch (mode(mode)) {
      case MISSIONS ->
          List.of(
              tr("Shoot down as many as the mission asks for."),
              tr("Keep away from the chasers: their touch stuns, and too many stuns end the game."),
              tr("Pick up what comes out of the cyan hatch."));
      case ENDLESS ->
          List.of(info(mode).line(), tr("Each hit costs a life and a weapon level."), growStronger);
      case VOYAGE, DAILY ->
          List.of(
              tr("Fly through each stage, and bring down the boss at its end."),
              tr("Hold fire and keep moving: only the dot in the middle of your ship can be hit."),
              growStronger);
    };
  }

  @Override
  public List<HelpTopic> help() {
    return BlasterHelp.topics();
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
            setup.difficulty(),
            setup.edition())
        .fitted(setup.upgrades());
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
