package tricade.editor.stage;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.blaster.BlasterWorld;
import tricade.blaster.StageRehearsal;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Stage;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Skill;
import tricade.core.SkilledBot;
import tricade.core.Ticks;
import tricade.editor.shooter.GamePicture;
import tricade.editor.shooter.script.Script;
import tricade.play.Game;
import tricade.play.Setup;

/** The playhead, and the game's own picture at it. */
final class Playback {
  /** A boss is shown for this long after it enters. */
  static final int AFTER_THE_END = Ticks.of(10);

  final GamePicture picture = new GamePicture();

  private final Game game;
  private final Script<Stage, BossDesign> script;
  private List<Cue> cues = List.of();
  private @Nullable Setup setup;
  private @Nullable Stage prepared;
  private Difficulty difficulty = Difficulty.NORMAL;
  private @Nullable Run run;
  private int playhead;
  private boolean playing;
  private boolean flown;

  private record Run(Game.Play play, StageRehearsal rehearsal, SkilledBot bot) {}

  Playback(Game game, Script<Stage, BossDesign> script) {
    this.game = game;
    this.script = script;
  }

  List<Cue> cues() {
    return cues;
  }

  int playhead() {
    return playhead;
  }

  boolean playing() {
    return playing;
  }

  /** The last tick at which anything is on screen. */
  int end() {
    return cues.stream()
        .mapToInt(cue -> cue.isBoss() ? cue.tick() + AFTER_THE_END : cue.until())
        .max()
        .orElse(0);
  }

  List<StageRehearsal.Seen> enemies() {
    return run == null ? List.of() : run.rehearsal().enemies();
  }

  void follow(Difficulty wanted) {
    if (!script.level().equals(prepared) || wanted != difficulty) {
      prepared = script.level();
      difficulty = wanted;
      setup = null;
      run = null;
    }
    cues = Cue.all(script);
  }

  void moveTo(int tick) {
    playhead = Math.max(0, tick);
    run = null;
  }

  void togglePlaying() {
    playing = !playing;
    if (playing && playhead >= end()) {
      moveTo(0);
    }
  }

  void letBotFly(boolean on) {
    flown = on;
  }

  /** Lets so many ticks pass if it is playing, and says whether the picture has changed. */
  boolean advance(int ticks) {
    Run shown = run;
    if (shown != null && (!playing || ticks == 0)) {
      return false;
    } else if (shown == null) {
      shown = seek();
      run = shown;
    }
    for (int tick = 0; tick < ticks && playing; tick++) {
      tick(shown);
    }
    picture.take(shown.play().view());
    return true;
  }

  private Run seek() {
    if (setup == null) {
      setup = GamePicture.setupOf(game, script.type(), script.level(), difficulty);
    }
    Game.Play play = game.start(setup);
    StageRehearsal rehearsal = new StageRehearsal((BlasterWorld) play.world());
    rehearsal.seek(
        playhead,
        cues.stream()
            .filter(cue -> cue.arrival() >= 0 && cue.until() >= playhead)
            .mapToInt(Cue::tick)
            .reduce(playhead, Math::min));
    return new Run(play, rehearsal, new SkilledBot(play.bot(), 1));
  }

  private void tick(Run shown) {
    List<Event> events = new ArrayList<>();
    if (flown) {
      shown.rehearsal().tick(shown.bot().nextControls(Skill.AVERAGE), events::add);
    } else {
      shown.rehearsal().tickUnflown(events::add);
    }
    shown.play().view().tick(events);
    boolean waitsForBot = flown && shown.rehearsal().fighting();
    boolean atLastBoss = shown.rehearsal().clock() >= script.level().lastTick();
    playhead =
        atLastBoss && !waitsForBot ? playhead + 1 : Math.max(playhead, shown.rehearsal().clock());
    playing = !shown.rehearsal().over() && (playhead < end() || waitsForBot);
  }
}
