package tricade.play;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.content.RunContent;
import tricade.core.Action;
import tricade.core.Bot;
import tricade.core.Event;
import tricade.core.LevelResult;
import tricade.core.Snapshot;
import tricade.core.World;
import tricade.input.Keymap;
import tricade.language.Messages;
import tricade.store.Migration;

/**
 * All that the arcade needs to know of a game. Its texts for people are in the player's language.
 */
public interface Game {
  /** The world and view of one run, and a bot for each player. */
  record Play(World world, View view, List<Bot> bots) {
    public Bot bot() {
      return bots.get(0);
    }
  }

  /** A run worth watching: how it begins, and a line of console commands that sets the scene. */
  record Demo(Setup setup, String commands) {}

  /** Its name on the command line, in files and in sprite and sound names. */
  String id();

  /** The colour of its card and headings. */
  int colour();

  /** The first is the usual one. */
  List<String> modes();

  Keymap keys();

  /** What an action does here, for the reminder of the controls. */
  default String actionLabel(Action action) {
    return action.label().shown().toUpperCase(Messages.locale());
  }

  ModeInfo info(String mode);

  /** The mode that the main button of its card starts. */
  default String featuredMode() {
    return modes().get(0);
  }

  GameLevels<?> levels();

  /** The mode under whose rules a pack is played. Its own levels are the first shipped pack. */
  String packMode();

  /** The mode in which each of a pack's levels is played. */
  default List<String> modesOf(Pack<?> pack) {
    return Collections.nCopies(pack.levels().size(), packMode());
  }

  default boolean playsPacksIn(String mode) {
    return mode.equals(packMode());
  }

  /**
   * What a run that begins now plays, unless it plays a chosen pack; with whatever is drawn from
   * its seed.
   */
  RunContent ownContent(Setup setup);

  /**
   * The same as release 2 had it, for a stored run that holds none. The snapshot is any of that
   * run.
   */
  RunContent releaseTwoContent(Setup setup, Snapshot world);

  Play start(Setup setup);

  /**
   * The run that the snapshot was taken of. Throws a {@link tricade.core.BadInput} if there can be
   * none.
   */
  Play restore(Setup setup, Snapshot snapshot);

  /** A scene of that mode, for a preview. */
  Demo demo(String mode, long seed);

  /** The goal of that mode and how to play it, in three sentences. */
  List<String> goal(String mode);

  List<HelpTopic> help();

  /** What the daily run of that setup holds, and then its twist. */
  List<String> dailyBriefing(Setup setup);

  /** What a run of that mode is called on screen. */
  default String modeLabel(String mode) {
    return info(mode).label();
  }

  /** What a level of that mode is called on screen. */
  default String levelLabel(String mode) {
    return info(mode).levelLabel();
  }

  /** The same with its number, as in "ROUND 3". */
  default String levelLabel(String mode, int number) {
    return info(mode).levelNoun().numbered(number).shown();
  }

  /** By how many semitones an event's sound is shifted. The sound itself has the event's name. */
  default int transposition(Event event) {
    return 0;
  }

  /** The name under which a level's records are kept. */
  default String recordName(Setup setup, LevelResult result) {
    return ownLevel(setup.mode(), result.level());
  }

  /** What {@link #recordName} calls one of a game's own levels. */
  static String ownLevel(String mode, int level) {
    return mode + " " + level;
  }

  /**
   * The file in the home folder that notes the furthest level reached, if that opens anything in
   * that mode.
   */
  default Optional<String> progressFile(String mode) {
    return info(mode).stops().isEmpty()
            && info(mode).variants().filter(Variants::openedByWins).isEmpty()
        ? Optional.empty()
        : Optional.of("progress-" + mode + ".json");
  }

  /**
   * Where version 1 of the saved run kept this game's, each file with its migration to version 2.
   */
  default Map<String, Migration> versionOneRuns() {
    return Map.of();
  }

  /** The kinds of level file that those games play. */
  static List<ContentType<?>> contentTypes(List<Game> games) {
    return games.stream().<ContentType<?>>map(game -> game.levels().type()).toList();
  }

  /** The one of those games that plays that kind. */
  static Game playing(ContentType<?> type, List<Game> games) {
    return games.stream()
        .filter(game -> game.levels().type().equals(type))
        .findFirst()
        .orElseThrow();
  }
}
