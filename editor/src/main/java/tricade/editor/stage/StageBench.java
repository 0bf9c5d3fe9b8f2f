package tricade.editor.stage;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.JCheckBox;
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
import tricade.editor.shell.frame.LevelView;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Icons;
import tricade.editor.shooter.LoopingPicture;
import tricade.editor.shooter.ShooterBench;
import tricade.play.Game;

/** The editor's commands for stages of Blaster. */
public final class StageBench extends ShooterBench<Stage, BossDesign> {
  private static final Setting<Integer> SECONDS = Setting.seconds("Seconds", 0.1, 600, 1);
  private static final int BOSS_LOOP = Ticks.of(20);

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
    BooleanSupplier inFront = () -> page().isPresent();

    commands
        .edit()
        .add(
            actions.action(
                "Repeat…", null, "cmd R", inFront, () -> page().ifPresent(this::repeat)));
    commands
        .edit()
        .add(
            actions.action(
                "Mirror",
                null,
                "cmd F",
                inFront,
                () -> page().ifPresent(page -> page.edits().mirror())));
    commands
        .edit()
        .add(
            actions.action(
                "Insert time at the playhead…",
                null,
                "cmd L",
                inFront,
                () -> page().ifPresent(page -> changeTime(page, "Insert", 1))));
    commands
        .edit()
        .add(
            actions.action(
                "Remove time at the playhead…",
                null,
                "cmd shift L",
                inFront,
                () -> page().ifPresent(page -> changeTime(page, "Remove", -1))));
    actions.addToggle(
        commands.tools(),
        commands.toolBar(),
        "Draw a path (P)",
        Icons.PATH,
        () -> page().filter(StagePage::isDrawing).isPresent(),
        () -> page().ifPresent(StagePage::toggleDrawing));
    commands
        .tools()
        .add(
            actions.action(
                "Edit the selected boss",
                null,
                "cmd B",
                inFront,
                () -> page().ifPresent(StagePage::editBoss)));
    commands
        .tools()
        .add(
            actions.action(
                "Play or pause (Space)",
                null,
                "",
                inFront,
                () -> page().ifPresent(StagePage::togglePlaying)));
    commands
        .tools()
        .add(
            actions.action(
                "Let a bot fly, or not (B)",
                null,
                "",
                inFront,
                () -> page().ifPresent(StagePage::toggleBot)));
    commands.toolBar().addSeparator();
    super.addCommands(commands, actions);
  }

  @Override
  public List<Property> properties() {
    List<Property> all = new ArrayList<>(super.properties());
    all.add(1, new Property("Banner", "line", List.of()));
    return all;
  }

  @Override
  public List<String> keys() {
    return List.of(
        "Space\tPlay or pause",
        "B, S\tLet a bot fly; snap",
        "Left, Right\tMove the playhead; with Shift by five seconds",
        "Home, End\tGo to the start or the end",
        "Up, Down\tSelect the one before or after; with Shift, as well",
        "Ctrl+Left, Ctrl+Right\tMove the selection in time",
        "Alt+Left, Alt+Right\tMove it across the picture",
        "Delete, Esc\tDelete it; select nothing",
        "Enter\tEdit the selected boss; in the palette, add what is selected",
        "P\tDraw a path: the arrows move, Space sets a point, Enter ends it",
        "Ctrl+5\tThe palette: Left and Right choose a tab, Down enters it, Tab goes on to the inspector",
        "Ctrl+wheel\tZoom the timeline",
        "Insert, Delete, Esc\tIn a boss's list: add, delete, go back");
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

  private Optional<StagePage> page() {
    return shell().windows().front(StagePage.class).filter(page -> !page.showsBoss());
  }

  private void repeat(StagePage page) {
    IntSummaryStatistics ticks =
        page.edits().selected().stream().mapToInt(Cue::tickOf).summaryStatistics();
    if (ticks.getCount() == 0) {
      throw new BadInput("Select what to repeat first, in the picture or the timeline.");
    }
    JTextField times = Dialogs.textField("More times", "2");
    JTextField apart =
        Dialogs.textField(
            "Seconds apart", Cue.seconds(ticks.getMax() - ticks.getMin() + Ticks.of(3)));
    JCheckBox mirror = new JCheckBox("every other one", true);
    mirror.setName("Mirror");
    if (shell().dialogs().showForm("Repeat", "Repeat", times, apart, mirror)) {
      page.edits()
          .repeat(
              Numbers.parseWhole(times.getText().strip(), "More times", 1, 100),
              SECONDS.reader().apply(apart.getText().strip()),
              mirror.isSelected());
    }
  }

  private void changeTime(StagePage page, String verb, int sign) {
    JTextField seconds = Dialogs.textField("Seconds", "5");
    if (shell()
        .dialogs()
        .showForm(verb + " time at " + Ticks.clock(page.playhead()), verb, seconds)) {
      int ticks = SECONDS.reader().apply(seconds.getText().strip());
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
                  "Remove time",
                  "What sets out in that time goes with it: " + lost + " in all.",
                  "Remove",
                  "Cancel")
              .equals("Remove")) {
        page.edits().insertTime(page.playhead(), sign * ticks);
      }
    }
  }

  private static Map<String, List<List<String>>> weapons() {
    Map<String, List<List<String>>> weapons =
        new LinkedHashMap<>(Map.of("First weapon", List.of()));
    for (Power weapon : Power.WEAPONS) {
      for (String level : List.of("2", "4", "6")) {
        weapons.put(
            Ids.label(weapon) + " " + level,
            List.of(List.of("give", Ids.of(weapon)), List.of("set", "weapon_level", level)));
      }
    }
    return weapons;
  }
}
