package tricade.editor.waves;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JToolBar;
import tricade.content.shooter.Definitions;
import tricade.content.shooter.Fight;
import tricade.core.Ids;
import tricade.core.Ticks;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.LevelSource;
import tricade.editor.shell.frame.LevelView;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Icons;
import tricade.editor.shooter.LoopingPicture;
import tricade.editor.shooter.PageActions;
import tricade.editor.shooter.ShooterBench;
import tricade.invaders.onslaught.OnslaughtWorld;
import tricade.invaders.onslaught.Weapon;
import tricade.invaders.onslaught.WorldRehearsal;
import tricade.invaders.waves.BossDesign;
import tricade.invaders.waves.Group;
import tricade.invaders.waves.Hazard;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.PlanetType;
import tricade.invaders.waves.Wave;
import tricade.language.Message;
import tricade.play.Game;

/** The editor's commands for worlds of Invaders. */
public final class WorldBench extends ShooterBench<Planet, BossDesign> {

  /** How long a step is shown after its last alien has set out. */
  private static final int HOLDING_TICKS = Ticks.of(6);

  private final List<Action> onSteps = new ArrayList<>();

  public WorldBench(Shell shell) {
    super(shell, PlanetType.WORLDS, weapons());
  }

  @Override
  public LevelSource<Planet> blank() {
    return LevelSource.ofText(type(), "format 1\nplace ice\n\nwave\ncrab 8 row\n\nboss none\n");
  }

  @Override
  public LevelView open(Document<Planet> document) {
    return new WorldPage(this, document);
  }

  @Override
  public void addCommands(Commands commands, ActionFactory actions) {
    PageActions<WorldPage> onPage = new PageActions<>(actions, shell().windows(), WorldPage.class);
    onSteps.addAll(
        List.of(
            onPage.of(msg("New wave"), Icons.ADD, "cmd K", WorldPage::addWave),
            onPage.of(msg("New step"), Icons.ADD, "cmd J", WorldPage::addStep),
            onPage.of(msg("Bonus round"), Icons.ADD, "cmd shift J", WorldPage::addBonus),
            onPage.of(msg("Duplicate"), Icons.DUPLICATE, "cmd R", WorldPage::duplicateStep),
            onPage.of(
                msgc("move a step", "Earlier"), Icons.LEFT, "alt LEFT", page -> page.moveStep(-1)),
            onPage.of(
                msgc("move a step", "Later"), Icons.RIGHT, "alt RIGHT", page -> page.moveStep(1)),
            onPage.of(msg("Delete step"), Icons.DELETE, "cmd shift L", WorldPage::deleteStep)));
    onSteps.forEach(commands.tools()::add);
    commands.tools().add(onPage.editBoss());
    commands.edit().add(onPage.of(msg("Mirror"), null, "cmd F", WorldPage::mirror));
    super.addCommands(commands, actions);
  }

  @Override
  public List<Property> properties() {
    return Stream.concat(
            super.properties().stream(),
            Stream.of(Property.of(msg("Hazard"), "hazard", List.of(Hazard.values()))))
        .toList();
  }

  @Override
  public List<Shortcut> keys() {
    return List.of(
        new Shortcut(msgc("keys", "Left, Right"), msg("The step before or after")),
        new Shortcut(msgc("keys", "Up, Down"), msg("Select a group of the step")),
        new Shortcut(msgc("keys", "Ctrl+arrows"), msg("Move the selected groups")),
        new Shortcut(msgc("keys", "Delete, Esc"), msg("Delete them; select nothing")),
        ENTER_KEY,
        PALETTE_KEYS,
        new Shortcut(
            msgc("keys", "Ctrl+=, Ctrl+-, Ctrl+0"),
            msg("A larger plan; a larger view; both alike")),
        BOSS_KEYS);
  }

  /** The buttons beneath a storyboard. */
  JToolBar stepButtons() {
    return new StepButtons(onSteps);
  }

  @Override
  protected List<String> patterns() {
    return List.of(
        "shoot count=3 fan=30 every=0.8", "rain gap=200 every=1", "summon hornet", "beam");
  }

  @Override
  protected List<String> bossLines() {
    return List.of("part 1", "move sway");
  }

  @Override
  protected Fight<?> fightOf(BossDesign boss) {
    return boss.fight();
  }

  @Override
  protected LoopingPicture.Scene bossScene(
      Planet planet, BossDesign boss, int phase, Optional<String> attack) {
    BossDesign shown =
        attack.map(name -> boss.withFight(boss.fight().repeating(name))).orElse(boss);
    Game.Play play =
        start(
            new Planet(
                planet.heading(),
                planet.hazard(),
                List.of(Wave.ofBoss(boss.id())),
                new Definitions<>(planet.definitions().paths(), Map.of(boss.id(), shown))));
    WorldRehearsal rehearsal = new WorldRehearsal((OnslaughtWorld) play.world());
    rehearsal.holdPhase(phase);
    return new LoopingPicture.Scene(play.view(), rehearsal::tick, BOSS_LOOP);
  }

  /** That step alone, from when its groups fly in. */
  LoopingPicture.Scene stepScene(Planet planet, Wave wave, int step) {
    List<Group> set = wave.sets().get(step);
    Wave alone =
        new Wave(
            "",
            wave.angle(),
            wave.diveTicks(),
            List.of(set),
            wave.bonusSets().contains(step) ? Set.of(0) : Set.of(),
            Optional.empty());
    Game.Play play =
        start(new Planet(planet.heading(), planet.hazard(), List.of(alone), planet.definitions()));
    WorldRehearsal rehearsal = new WorldRehearsal((OnslaughtWorld) play.world());
    rehearsal.skipLeadIn();
    return new LoopingPicture.Scene(
        play.view(),
        rehearsal::tick,
        set.stream().mapToInt(group -> group.setsOut(group.count())).max().orElseThrow()
            + HOLDING_TICKS);
  }

  private static Map<Message, List<List<String>>> weapons() {
    Map<Message, List<List<String>>> weapons =
        new LinkedHashMap<>(Map.of(msg("Plain bolts"), List.of()));
    Arrays.stream(Weapon.values())
        .filter(weapon -> weapon != Weapon.BOLT)
        .forEach(weapon -> weapons.put(weapon.label(), List.of(List.of("give", Ids.of(weapon)))));
    return weapons;
  }
}
