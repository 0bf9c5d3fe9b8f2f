package tricade.editor.waves;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JToolBar;
import org.jspecify.annotations.Nullable;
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
import tricade.editor.shooter.ShooterBench;
import tricade.invaders.onslaught.OnslaughtWorld;
import tricade.invaders.onslaught.Weapon;
import tricade.invaders.onslaught.WorldRehearsal;
import tricade.invaders.waves.BossDesign;
import tricade.invaders.waves.Hazard;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.PlanetType;
import tricade.invaders.waves.Wave;
import tricade.language.Message;
import tricade.play.Game;

/** The editor's commands for worlds of Invaders. */
public final class WorldBench extends ShooterBench<Planet, BossDesign> {
  private static final int BOSS_LOOP = Ticks.of(20);

  private final List<javax.swing.Action> onSteps = new ArrayList<>();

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
    onSteps.addAll(
        List.of(
            action(actions, msg("New wave"), Icons.ADD, "cmd K", WorldPage::addWave),
            action(actions, msg("New step"), Icons.ADD, "cmd J", WorldPage::addStep),
            action(actions, msg("Bonus round"), Icons.ADD, "cmd shift J", WorldPage::addBonus),
            action(actions, msg("Duplicate"), Icons.DUPLICATE, "cmd R", WorldPage::duplicateStep),
            action(
                actions,
                msgc("move a step", "Earlier"),
                Icons.LEFT,
                "alt LEFT",
                page -> page.moveStep(-1)),
            action(
                actions,
                msgc("move a step", "Later"),
                Icons.RIGHT,
                "alt RIGHT",
                page -> page.moveStep(1)),
            action(
                actions, msg("Delete step"), Icons.DELETE, "cmd shift L", WorldPage::deleteStep)));
    onSteps.forEach(commands.tools()::add);
    commands
        .tools()
        .add(action(actions, msg("Edit the selected boss"), null, "cmd B", WorldPage::editBoss));
    commands.edit().add(action(actions, msg("Mirror"), null, "cmd F", WorldPage::mirror));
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
        new Shortcut(
            msgc("keys", "Enter"),
            msg("Edit the selected boss; in the palette, add what is selected")),
        new Shortcut(
            msgc("keys", "Ctrl+5"),
            msg(
                "The palette: Left and Right choose a tab, Down enters it, Tab goes on to the inspector")),
        new Shortcut(
            msgc("keys", "Ctrl+=, Ctrl+-, Ctrl+0"),
            msg("A larger plan; a larger view; both alike")),
        new Shortcut(
            msgc("keys", "Insert, Delete, Esc"), msg("In a boss's list: add, delete, go back")));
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

  private javax.swing.Action action(
      ActionFactory actions,
      Message name,
      @Nullable Icon icon,
      String keys,
      Consumer<WorldPage> task) {
    return actions.action(name, icon, keys, () -> page().isPresent(), () -> page().ifPresent(task));
  }

  private Optional<WorldPage> page() {
    return shell().windows().front(WorldPage.class).filter(page -> !page.showsBoss());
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
