package tricade.editor.stage;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;
import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JCheckBox;
import javax.swing.JMenu;
import javax.swing.JTextField;
import tricade.blaster.BlasterWorld;
import tricade.blaster.StageRehearsal;
import tricade.blaster.stage.Arrival;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Power;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.content.flight.Setting;
import tricade.content.shooter.Definitions;
import tricade.content.shooter.Fight;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.LevelSource;
import tricade.editor.shell.document.Phrases;
import tricade.editor.shell.frame.LevelView;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Answer;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Icons;
import tricade.editor.shell.widget.LocalNumbers;
import tricade.editor.shell.widget.Texts;
import tricade.editor.shooter.LoopingPicture;
import tricade.editor.shooter.PageActions;
import tricade.editor.shooter.ShooterBench;
import tricade.language.Message;
import tricade.play.Game;

/** The editor's commands for stages of Blaster. */
public final class StageBench extends ShooterBench<Stage, BossDesign> {

  public StageBench(Shell shell) {
    super(shell, StageType.STAGES, weapons());
  }

  @Override
  public LevelSource<Stage> blank() {
    return LevelSource.ofText(type(), "format 1\nplace mine\n\n3 scout 5 swoop\nboss none\n");
  }

  @Override
  public LevelView open(Document<Stage> document) {
    return new StagePage(this, document);
  }

  @Override
  public void addCommands(Commands commands, ActionFactory actions) {
    PageActions<StagePage> onPage = new PageActions<>(actions, shell().windows(), StagePage.class);
    JMenu edit = commands.edit();
    edit.add(onPage.of(msg("Repeat…"), null, "cmd R", this::repeat));
    edit.add(onPage.of(msg("Mirror"), null, "cmd F", page -> page.edits().mirror()));
    edit.add(
        onPage.of(msg("Insert time at the playhead…"), null, "cmd L", page -> changeTime(page, 1)));
    edit.add(
        onPage.of(
            msg("Remove time at the playhead…"),
            null,
            "cmd shift L",
            page -> changeTime(page, -1)));
    JMenu tools = commands.tools();
    actions.addToggle(
        tools,
        commands.toolBar(),
        msg("Draw a path (P)"),
        Icons.PATH,
        () -> onPage.page().filter(StagePage::isDrawing).isPresent(),
        () -> onPage.page().ifPresent(StagePage::toggleDrawing));
    tools.add(onPage.editBoss());
    tools.add(onPage.of(msg("Play or pause (Space)"), null, "", StagePage::togglePlaying));
    tools.add(onPage.of(msg("Let a bot fly, or not (B)"), null, "", StagePage::toggleBot));
    commands.toolBar().addSeparator();
    super.addCommands(commands, actions);
  }

  @Override
  public List<Property> properties() {
    List<Property> all = new ArrayList<>(super.properties());
    all.add(
        1,
        // Translators: A line of text that shows as the stage begins.
        new Property(msg("Banner"), "line"));
    return all;
  }

  @Override
  public List<Shortcut> keys() {
    return List.of(
        new Shortcut(msgc("keys", "Space"), msg("Play or pause")),
        new Shortcut(Message.verbatim("B, S"), msg("Let a bot fly; snap")),
        new Shortcut(
            msgc("keys", "Left, Right"), msg("Move the playhead; with Shift by five seconds")),
        new Shortcut(msgc("keys", "Home, End"), msg("Go to the start or the end")),
        new Shortcut(
            msgc("keys", "Up, Down"), msg("Select the one before or after; with Shift, as well")),
        new Shortcut(msgc("keys", "Ctrl+Left, Ctrl+Right"), msg("Move the selection in time")),
        new Shortcut(msgc("keys", "Alt+Left, Alt+Right"), msg("Move it across the picture")),
        new Shortcut(msgc("keys", "Delete, Esc"), msg("Delete it; select nothing")),
        ENTER_KEY,
        new Shortcut(
            Message.verbatim("P"),
            msg("Draw a path: the arrows move, Space sets a point, Enter ends it")),
        PALETTE_KEYS,
        new Shortcut(msgc("keys", "Ctrl+wheel"), msg("Zoom the timeline")),
        BOSS_KEYS);
  }

  @Override
  protected List<String> patterns() {
    return List.of(
        "shoot orb count=3 every=0.6",
        "ring orb every=0.8",
        "wall orb gap=48 hole=220 every=1.5",
        "launch missile count=2 fan=90",
        "lunge",
        "beam",
        "floor");
  }

  @Override
  protected List<String> bossLines() {
    return List.of(
        "part x=100 y=40 side=both",
        "guns shoot orb",
        "move eight phase=2",
        "becomes auger phase=2");
  }

  @Override
  protected Fight<?> fightOf(BossDesign boss) {
    return boss.fight();
  }

  @Override
  protected LoopingPicture.Scene bossScene(
      Stage stage, BossDesign boss, int phase, Optional<String> attack) {
    BossDesign shown =
        attack.map(name -> boss.withFight(boss.fight().repeating(name))).orElse(boss);
    Game.Play play =
        start(
            new Stage(
                stage.heading(),
                List.of(new Arrival.OfBoss(1, boss.id(), 0, Optional.empty())),
                List.of(),
                List.of(),
                new Definitions<>(Map.of(), Map.of(boss.id(), shown))));
    StageRehearsal rehearsal = new StageRehearsal((BlasterWorld) play.world());
    return new LoopingPicture.Scene(
        play.view(),
        events -> {
          rehearsal.tickUnflown(events);
          rehearsal.holdPhase(phase);
        },
        BOSS_LOOP);
  }

  private void repeat(StagePage page) {
    IntSummaryStatistics ticks =
        page.edits().selected().stream().mapToInt(Cue::tickOf).summaryStatistics();
    if (ticks.getCount() == 0) {
      throw new BadInput(msg("Select what to repeat first, in the picture or the timeline."));
    }
    JTextField times = Dialogs.textField(msg("More times"), "2");
    JTextField apart =
        Dialogs.textField(
            msg("Seconds apart"),
            LocalNumbers.shown(Cue.seconds(ticks.getMax() - ticks.getMin() + Ticks.of(3))));
    JCheckBox mirror =
        Texts.name(
            new JCheckBox(
                // Translators: After "Mirror": every second copy is mirrored.
                tr("every other one"), true),
            msg("Mirror"));
    if (shell().dialogs().showForm(msg("Repeat"), Answer.REPEAT, times, apart, mirror)) {
      page.edits()
          .repeat(
              Numbers.parseWhole(LocalNumbers.written(times.getText()), msg("More times"), 1, 100),
              ticksIn(apart),
              mirror.isSelected());
    }
  }

  private static int ticksIn(JTextField seconds) {
    return Setting.seconds(tr("Seconds"), 0.1, 600, 1)
        .reader()
        .apply(LocalNumbers.written(seconds.getText()));
  }

  private void changeTime(StagePage page, int sign) {
    JTextField seconds = Dialogs.textField(msg("Seconds"), "5");
    String at = Ticks.clock(page.playhead());
    if (shell()
        .dialogs()
        .showForm(
            sign > 0 ? msg("Insert time at %s", at) : msg("Remove time at %s", at),
            sign > 0 ? Answer.INSERT : Answer.REMOVE,
            seconds)) {
      int ticks = ticksIn(seconds);
      long lost =
          sign > 0
              ? 0
              : Cue.all(page.script()).stream()
                  .filter(
                      cue ->
                          page.script().line(cue.line()).has(Cue.TIME)
                              && cue.tick() >= page.playhead()
                              && cue.tick() < page.playhead() + ticks)
                  .count();
      if (lost == 0
          || shell()
                  .dialogs()
                  .ask(
                      msg("Remove time"),
                      msg("What sets out in that time goes with it: %d in all.", lost),
                      Answer.REMOVE,
                      Answer.CANCEL)
              == Answer.REMOVE) {
        page.edits().insertTime(page.playhead(), sign * ticks);
      }
    }
  }

  private static Map<Message, List<List<String>>> weapons() {
    Map<Message, List<List<String>>> weapons =
        new LinkedHashMap<>(Map.of(msg("First weapon"), List.of()));
    for (Power weapon : Power.WEAPONS) {
      for (String level : List.of("2", "4", "6")) {
        weapons.put(
            Phrases.joined(" ", weapon.label(), Message.verbatim(level)),
            List.of(List.of("give", Ids.of(weapon)), List.of("set", "weapon_level", level)));
      }
    }
    return weapons;
  }
}
