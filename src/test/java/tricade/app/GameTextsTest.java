package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.bricks.RoundWorld;
import tricade.bricks.ascent.AscentWorld;
import tricade.bricks.duel.DuelWorld;
import tricade.core.Action;
import tricade.core.Difficulty;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.PixelFont;
import tricade.language.Messages;
import tricade.play.BoardNames;
import tricade.play.Game;
import tricade.play.HelpTopic;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.run.Session;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.testing.Console;
import tricade.testing.PseudoLanguage;
import tricade.testing.TestGames;

/** The games in another language: nothing that is stored changes, and all words fit. */
class GameTextsTest {
  private static final Pattern WORD = Pattern.compile("\\p{L}{2}");
  private static final Pattern TRANSLATED = Pattern.compile("[\\[\\]áéíöüÁÉÍÖÜ]");
  private static final String RIVAL = "Ann";

  /**
   * A moment of a run: after those console commands, and so many ticks after the condition holds.
   */
  record Moment(
      String game,
      String mode,
      int players,
      String commands,
      Predicate<World> condition,
      int ticks) {
    Moment(String game, String mode, int players, String commands) {
      this(game, mode, players, commands, world -> true, 0);
    }

    Moment then(Predicate<World> awaited, int after) {
      return new Moment(game, mode, players, commands, awaited, after);
    }

    Session reach() {
      Console console = new Console(TestGames.named(game), 1);
      console.session.restart(Setup.of(1, mode, Difficulty.NORMAL).withPlayers(players));
      console.run(commands).until(Ticks.of(600), () -> condition.test(console.session.world()));
      console.session.letBotPlay(false);
      IntStream.range(0, ticks).forEach(tick -> console.session.tickIdle());
      return console.session;
    }
  }

  private record Words(String text, Box box) {}

  /** Notes what is written on it. */
  private static final class Page extends Frame {
    final List<Words> words = new ArrayList<>();

    @Override
    protected void lettered(String text, int x, int y, int scale) {
      // Without the rows for accents and tails, which lines may share.
      words.add(
          new Words(text, new Box(x, y + 3 * scale, scale * PixelFont.width(text), 7 * scale)));
    }
  }

  static List<Moment> moments() {
    Predicate<World> cleared = world -> world.lastResult().isPresent();
    Predicate<World> choosing = world -> world.status().choosing();

    return List.of(
        new Moment("bricks", "arcade", 1, "give mega; bot on").then(cleared, 80),
        new Moment(
            "bricks",
            "arcade",
            2,
            "level 8; give darkness; give enlarge; give slow; give shower; wait 30"),
        new Moment("bricks", "ascent", 1, "give overclock; give glass_cannon; bot on")
            .then(choosing, 60),
        new Moment("bricks", "ascent", 1, "give glass_cannon; bot on")
            .then(world -> ((AscentWorld) world).routeChoice().isPresent(), 60),
        new Moment("bricks", "ascent", 1, "level 6; wait 30"),
        new Moment("bricks", "duel", 1, "wait 30"),
        new Moment("bricks", "duel", 1, "bot on")
            .then(world -> ((DuelWorld) world).boutWinner().isPresent(), 30),
        new Moment("blaster", "missions", 1, "give invincibility; wait 30"),
        new Moment("blaster", "voyage", 2, "wait 30"),
        new Moment("blaster", "voyage", 1, "set lives 50; spawn nautilus; wait 400"),
        new Moment(
                "blaster",
                "voyage",
                1,
                "set lives 50; set weapon_level 6; set stage_time 500; bot on")
            .then(cleared, 290),
        new Moment("blaster", "endless", 1, "give speed; spawn dreadnought; wait 30"),
        new Moment("invaders", "siege", 2, "wait 30"),
        new Moment("invaders", "onslaught", 2, "give rapid; wait 30"),
        new Moment("invaders", "onslaught", 1, "set lives 50; level 5; bot on").then(cleared, 300));
  }

  @ParameterizedTest
  @MethodSource("moments")
  void longerWordsAreWholeAndApart(Moment moment) {
    PseudoLanguage.during(
        () -> {
          Session session = moment.reach();
          Page hud = new Page();
          session.view().draw(session.world().status().choosing() ? hud : new Frame());
          session.view().drawHud(hud, 1_234_567);
          session
              .view()
              .drawRival(
                  hud,
                  new Scores.Ranked(
                      10, new Score(session.board(), RIVAL, 1_234_567, 1, false, "")));
          Page banner = new Page();
          session.view().drawBanner(banner);

          assertThat(hud.words).isNotEmpty();
          assertFits(hud.words, namesOfRounds(session));
          assertFits(banner.words, namesOfRounds(session));
          assertThat(session.world().objective()).allMatch(TRANSLATED.asPredicate());
        });
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#modes")
  void aRunIsStoredAndRankedAlikeInEveryLanguage(String game, String mode) {
    Moment moment = new Moment(game, mode, 1, "bot on; wait 60");
    Session english = moment.reach();
    PseudoLanguage.during(
        () -> {
          Session other = moment.reach();
          assertThat(other.board()).isEqualTo(english.board());
          assertThat(other.setup().snapshot()).isEqualTo(english.setup().snapshot());
          assertThat(other.setup().content(other.game()))
              .isEqualTo(english.setup().content(english.game()));
          assertThat(other.world().snapshot()).isEqualTo(english.world().snapshot());
          assertThat(other.statusLine()).isEqualTo(english.statusLine());
        });
  }

  @Test
  void aBoardsTierIsShownInThePlayersLanguage() {
    Session ascent = new Moment("bricks", "ascent", 1, "").reach();
    assertThat(BoardNames.of(ascent.board(), ascent.game())).endsWith(Messages.tr("Tier %d", 1));
  }

  @Test
  void modesAndHelpFollowAChangeOfLanguage() {
    for (Game game : TestGames.ALL) {
      List<String> english = textsOf(game);
      PseudoLanguage.during(
          () ->
              assertThat(textsOf(game)).hasSameSizeAs(english).allMatch(TRANSLATED.asPredicate()));
    }
  }

  private static List<String> textsOf(Game game) {
    List<String> texts = new ArrayList<>();
    for (String mode : game.modes()) {
      ModeInfo info = game.info(mode);
      texts.addAll(List.of(info.label(), info.line(), game.levelLabel(mode, 1)));
      texts.addAll(game.goal(mode));
      info.stops().forEach(stop -> texts.add(stop.name()));
      info.variants()
          .ifPresent(
              variants ->
                  variants
                      .all()
                      .forEach(
                          variant ->
                              texts.addAll(List.of(variant.label(), variant.lines().get(0)))));
    }
    for (HelpTopic topic : game.help()) {
      texts.add(topic.title());
      topic.items().forEach(item -> texts.addAll(List.of(item.name(), item.text())));
    }
    Arrays.stream(Action.values()).forEach(action -> texts.add(game.actionLabel(action)));
    return texts;
  }

  /** Which are not translated. */
  private static String namesOfRounds(Session session) {
    if (session.world() instanceof DuelWorld duel) {
      return duel.bout().arena().name();
    }
    return session.world() instanceof RoundWorld world ? world.round().level().name() : "";
  }

  private static void assertFits(List<Words> all, String ownName) {
    for (Words words : all) {
      assertThat(words.text()).doesNotContain("…");
      assertThat(List.of(words.box().x(), words.box().right()))
          .as(words.text())
          .allMatch(x -> x >= 0 && x <= Frame.WIDTH);
      assertThat(words.box().bottom()).as(words.text()).isLessThanOrEqualTo(Frame.HEIGHT);
      if (WORD.matcher(words.text()).find()
          && !words.text().endsWith(RIVAL)
          && !ownName.contains(words.text())) {
        assertThat(words.text()).containsPattern(TRANSLATED);
      }
      assertThat(all)
          .as("over %s", words)
          .filteredOn(other -> overlap(words.box(), other.box()))
          .hasSizeLessThan(2);
    }
  }

  private static boolean overlap(Box one, Box other) {
    return one.x() < other.right()
        && other.x() < one.right()
        && one.y() < other.bottom()
        && other.y() < one.bottom();
  }
}
