package tricade.invaders.view;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.content.RunContent;
import tricade.core.Action;
import tricade.core.Bot;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Lazy;
import tricade.core.LevelResult;
import tricade.core.Snapshot;
import tricade.core.World;
import tricade.gfx.Bitmap;
import tricade.gfx.Palette;
import tricade.input.Keymap;
import tricade.invaders.InvadersBot;
import tricade.invaders.InvadersEvent;
import tricade.invaders.InvadersWorld;
import tricade.invaders.Mode;
import tricade.invaders.onslaught.OnslaughtBot;
import tricade.invaders.onslaught.OnslaughtRules;
import tricade.invaders.onslaught.OnslaughtWorld;
import tricade.invaders.onslaught.Refit;
import tricade.invaders.onslaught.Weapon;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.PlanetType;
import tricade.invaders.waves.WaveNumbers;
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
import tricade.ui.ChoicePanel;

/** Invaders, as the arcade sees it. */
public final class InvadersGame implements Game {
  static final String ONSLAUGHT = "onslaught";
  private static final int DAILY_SPARE_LIVES = 2;

  /** Its reader takes a while to load, and the menu does without. */
  private final Lazy<Library<Planet>> library;

  public InvadersGame(Home home) {
    library = new Lazy<>(() -> new Library<>(PlanetType.WORLDS, home));
  }

  @Override
  public String id() {
    return "invaders";
  }

  @Override
  public int colour() {
    return Palette.GREEN;
  }

  @Override
  public List<String> modes() {
    return List.of(Ids.of(Mode.CLASSIC), Ids.of(Mode.SIEGE), ONSLAUGHT, Daily.MODE);
  }

  @Override
  public String featuredMode() {
    return ONSLAUGHT;
  }

  @Override
  public GameLevels<Planet> levels() {
    return new InvadersLevels(this, library.get());
  }

  @Override
  public String packMode() {
    return ONSLAUGHT;
  }

  @Override
  public RunContent ownContent(Setup setup) {
    return isOnslaught(setup) ? OnslaughtContent.of(setup) : RunContent.NONE;
  }

  @Override
  public RunContent releaseTwoContent(Setup setup, Snapshot world) {
    return isOnslaught(setup) ? OnslaughtContent.ofReleaseTwo(setup) : RunContent.NONE;
  }

  /** Onslaught's worlds go by number, so that their medals outlast any tuning. */
  @Override
  public String recordName(Setup setup, LevelResult result) {
    if (!setup.playsPack(this) && !setup.mode().equals(Daily.MODE)) {
      return Game.super.recordName(setup, result);
    }
    RunContent content = setup.content(this);
    return PlanetType.WORLDS.recordName(
        content,
        new WaveNumbers(PlanetType.WORLDS.read(content).levels()).planetOf(result.level()));
  }

  @Override
  public Keymap keys() {
    return Keymap.sideways(KeyEvent.VK_DOWN, KeyEvent.VK_S)
        .withAdded(Action.SPECIAL, Keymap.SPECIAL)
        .withAdded(Action.FOCUS, Keymap.FOCUS);
  }

  @Override
  public String actionLabel(Action action) {
    return action == Action.SPECIAL ? trc("control", "NOVA") : Game.super.actionLabel(action);
  }

  @Override
  public Play start(Setup setup) {
    return isOnslaught(setup) ? play(onslaught(setup)) : play(world(setup), setup.seed());
  }

  @Override
  public Play restore(Setup setup, Snapshot snapshot) {
    return isOnslaught(setup)
        ? play(onslaught(setup).restore(snapshot))
        : play(world(setup).restore(snapshot), setup.seed());
  }

  @Override
  public Demo demo(String mode, long seed) {
    return new Demo(
        Setup.of(seed, mode, Difficulty.NORMAL)
            .fromLevel(mode.equals(ONSLAUGHT) ? 1 + (int) (seed * 3 % 8) : 1),
        "");
  }

  @Override
  public ModeInfo info(String mode) {
    return switch (mode) {
      case "classic" ->
          ModeInfo.of(
              msgc("mode", "CLASSIC"),
              LevelNoun.LEVEL,
              msg("One life, three shots, and a point a kill."));
      case "siege" ->
          ModeInfo.of(
              msgc("mode", "SIEGE"),
              LevelNoun.LEVEL,
              msg("One shot at a time, four bunkers and the saucer."),
              ModeInfo.Feature.REWIND,
              ModeInfo.Feature.TWO_PLAYERS);
      case ONSLAUGHT ->
          ModeInfo.of(
                  msgc("mode", "ONSLAUGHT"),
                  LevelNoun.WAVE,
                  msg("Four worlds of divers, each with a boss to take apart."),
                  ModeInfo.Feature.CONTINUES,
                  ModeInfo.Feature.REWIND,
                  ModeInfo.Feature.TWO_PLAYERS,
                  ModeInfo.Feature.SPECIAL)
              .withStops(levels().stops());
      default ->
          ModeInfo.of(
              msgc("mode", "DAILY"),
              LevelNoun.WAVE,
              msg("Two half worlds and a twist, the same for everyone today."),
              ModeInfo.Feature.SPECIAL);
    };
  }

  @Override
  public List<String> dailyBriefing(Setup setup) {
    OnslaughtWorld world = onslaught(setup);
    return List.of(
        world.planets().stream()
            .map(Planet::title)
            .map(ShippedTitles::shown)
            .collect(Collectors.joining(", ")),
        world.twist().rule().shown());
  }

  /** The heartbeat's four falling notes. */
  @Override
  public int transposition(Event event) {
    return event.kind() == InvadersEvent.HEARTBEAT ? List.of(0, -2, -4, -5).get(event.amount()) : 0;
  }

  @Override
  public List<String> goal(String mode) {
    String stopThem = tr("Shoot down the whole formation before it reaches your row.");
    String about = info(mode).line();
    return switch (mode) {
      case "classic" ->
          List.of(
              stopThem, about, tr("Each level is faster, and from the third on they fire back."));
      case "siege" -> List.of(stopThem, about, tr("The fewer are left, the faster they march."));
      default ->
          List.of(
              tr("Shoot down every wave, and then take the boss apart."),
              tr("Your bolts fly along the blue line. Dodge whatever glows red."),
              tr("Six of one species in a row drop a weapon, and kills charge your nova."));
    };
  }

  @Override
  public List<HelpTopic> help() {
    return List.of(
        topic(
            tr(
                "Classic: one life, three shots, a point a kill. Siege: three lives, one shot, bunkers."),
            GalleryModel.FIRST),
        topic(
            tr(
                "Onslaught: divers pay double, crabs take two hits, and accuracy and speed earn medals"),
            GalleryModel.NEW_SPECIES),
        new HelpTopic(
            tr("Onslaught: six of one species in a row drop a weapon for 7 seconds"),
            Stream.of(Weapon.FORK, Weapon.LANCE, Weapon.RAPID, Weapon.BURST)
                .map(InvadersGame::describe)
                .toList()),
        new HelpTopic(
            tr("Onslaught: choose one of three refits after each world"),
            Refit.ALL.stream()
                .map(
                    refit ->
                        new HelpTopic.Item(
                            ChoicePanel.icon(refit)::looped, refit.label().shown(), refit.effect()))
                .toList()),
        new HelpTopic(
            tr("Onslaught: staying alive and scoring"),
            List.of(
                new HelpTopic.Item(
                    ChoicePanel.icon(Refit.CAPACITOR)::looped,
                    tr("Nova"),
                    tr("Fifty kills charge it. It clears all shots, and burns a wide lane ahead")),
                new HelpTopic.Item(
                    ChoicePanel.icon(Refit.TWIN_BOLTS)::looped,
                    trc("control", "Focus"),
                    tr("Hold it to fly slowly and narrow your fire")),
                new HelpTopic.Item(
                    GalleryModel.PRIZE::portrait,
                    tr("Bonus rounds"),
                    tr(
                        "They fly past, harmless. Shoot them all for 3,000 more. Scores earn extra ships")),
                new HelpTopic.Item(
                    ChoicePanel.icon(Refit.SHIELD)::looped,
                    tr("The ground"),
                    tr(
                        "Pillars stop shots, gusts bend them, geysers erupt where it glows, and belts carry you")))),
        topic(tr("Bosses: each is beaten in its own way"), GalleryModel.BOSSES));
  }

  private static HelpTopic.Item describe(Weapon weapon) {
    return new HelpTopic.Item(
        age -> {
          Bitmap picture = GalleryModel.PRIZE.portrait(age);
          OnslaughtView.drawLetter(picture, weapon, picture.width / 2, picture.height / 2);
          return picture;
        },
        weapon.label().shown(),
        tr(

            // Translators: what a weapon does, and the species that drop it.
            "%1$s. From: %2$s.",
            weapon.effect(),
            AlienKind.ALL.stream()
                .filter(kind -> Weapon.wonFrom(kind) == weapon && kind.species() == kind)
                .map(kind -> kind.label().shown())
                .collect(Collectors.joining(", "))));
  }

  private static HelpTopic topic(String title, List<GalleryModel> models) {
    return new HelpTopic(
        title,
        models.stream()
            .map(
                entry ->
                    new HelpTopic.Item(
                        entry::portrait, entry.title().shown(), entry.note().shown()))
            .toList());
  }

  private static InvadersWorld world(Setup setup) {
    return new InvadersWorld(
        Ids.parse(setup.mode(), "mode", List.of(Mode.values())),
        setup.players(),
        setup.seed(),
        setup.difficulty());
  }

  private static Play play(InvadersWorld world, long seed) {
    return new Play(
        world,
        new InvadersView(world),
        IntStream.range(0, world.ships().size())
            .<Bot>mapToObj(player -> new InvadersBot(world, player, seed))
            .toList());
  }

  private static boolean isOnslaught(Setup setup) {
    return setup.mode().equals(ONSLAUGHT) || setup.mode().equals(Daily.MODE);
  }

  private OnslaughtWorld onslaught(Setup setup) {
    return new OnslaughtWorld(
            setup.content(this),
            setup.level(),
            setup.players(),
            setup.mode().equals(Daily.MODE) ? DAILY_SPARE_LIVES : 0,
            setup.seed(),
            OnslaughtRules.of(setup.difficulty(), setup.edition()))
        .begunWith(setup.upgrades(), setup.checkpoint() == World.AT_BOSS);
  }

  private static Play play(OnslaughtWorld world) {
    return new Play(
        world,
        new OnslaughtView(world),
        IntStream.range(0, world.field().fighters().size())
            .<Bot>mapToObj(player -> new OnslaughtBot(world, player))
            .toList());
  }
}
