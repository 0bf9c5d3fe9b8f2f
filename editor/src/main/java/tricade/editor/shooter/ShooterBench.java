package tricade.editor.shooter;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.awt.Component;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Icon;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import tricade.content.Pack;
import tricade.content.Songs;
import tricade.content.shooter.Fight;
import tricade.content.shooter.Place;
import tricade.content.shooter.ShooterLevel;
import tricade.content.shooter.ShooterType;
import tricade.core.Difficulty;
import tricade.core.Ticks;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Choices;
import tricade.editor.shell.widget.Texts;
import tricade.language.Message;
import tricade.play.Game;
import tricade.play.run.Session;
import tricade.play.run.TestPlay;
import tricade.shipped.ShippedNames;

/**
 * What the two shooters' workbenches have in common: the difficulty and weapon to try a level with,
 * and its heading.
 */
public abstract class ShooterBench<T extends ShooterLevel<T, B>, B> implements Workbench<T> {
  protected static final int BOSS_LOOP = Ticks.of(20);
  protected static final Shortcut ENTER_KEY =
      new Shortcut(
          msgc("keys", "Enter"),
          msg("Edit the selected boss; in the palette, add what is selected"));
  protected static final Shortcut PALETTE_KEYS =
      new Shortcut(
          msgc("keys", "Ctrl+5"),
          msg(
              "The palette: Left and Right choose a tab, Down enters it, Tab goes on to the inspector"));
  protected static final Shortcut BOSS_KEYS =
      new Shortcut(
          msgc("keys", "Insert, Delete, Esc"), msg("In a boss's list: add, delete, go back"));

  private final Shell shell;
  private final ShooterType<T, B> type;
  private final JComboBox<Difficulty> difficulty =
      Choices.of(msg("Difficulty"), List.of(Difficulty.values()));
  private final JComboBox<Message> weapon;
  private final Map<String, Icon> places = new HashMap<>();

  /** The weapons come by their labels, each with the console commands that give it. */
  private final Map<Message, List<List<String>>> weapons;

  protected ShooterBench(
      Shell shell, ShooterType<T, B> type, Map<Message, List<List<String>>> weapons) {
    this.shell = shell;
    this.type = type;
    this.weapons = weapons;
    weapon = Choices.of(msg("Weapon"), List.copyOf(weapons.keySet()), label -> label);
    Texts.tip(weapon, msg("The weapon that test play begins with"));
    difficulty.setName("difficulty");
    Texts.tip(difficulty, msg("For the picture, test play and the bot trial"));
    difficulty.setSelectedItem(Difficulty.NORMAL);
    difficulty.addActionListener(
        event ->
            shell
                .windows()
                .frames()
                .forEach(
                    frame -> {
                      if (frame.view() instanceof ShooterPage<?, ?> page) {
                        page.refresh();
                      }
                    }));
  }

  /** A line for each pattern that an attack can be given. The first is a new attack's. */
  protected abstract List<String> patterns();

  /** Likewise for all else that a boss can be given, apart from attacks and phases. */
  protected abstract List<String> bossLines();

  protected abstract Fight<?> fightOf(B boss);

  /** That boss in that level's place, held in that phase, from 0, and perhaps to one attack. */
  protected abstract LoopingPicture.Scene bossScene(
      T level, B boss, int phase, Optional<String> attack);

  @Override
  public final ShooterType<T, B> type() {
    return type;
  }

  public final Shell shell() {
    return shell;
  }

  public final Game game() {
    return shell.game(type);
  }

  public final Difficulty difficulty() {
    return Choices.chosen(difficulty);
  }

  protected final Game.Play start(T level) {
    return game().start(GamePicture.setupOf(game(), type, level, difficulty()));
  }

  @Override
  public void addCommands(Commands commands, ActionFactory actions) {
    // In a panel they stay as wide as their texts, however much room the bar has.
    JPanel choices =
        new JPanel(new MigLayout("insets 0, gap 0")) {
          @Override
          public Dimension getMaximumSize() {
            return getPreferredSize();
          }
        };
    choices.setAlignmentY(Component.CENTER_ALIGNMENT);
    List.of(difficulty, weapon).forEach(choices::add);
    commands.toolBar().add(choices);
    commands.toolBar().addSeparator();
  }

  @Override
  public List<Property> properties() {
    return List.of(
        new Property(msg("Author"), "author"),
        Property.of(
            msg("Place"),
            "place",
            type.places().stream().map(Place::name).toList(),
            ShippedNames.PLACES::of),
        Property.of(msg("Song"), "song", Songs.ALL, ShippedNames.SONGS::of),
        Property.of(
            // Translators: How hard a stage or a world is, from 1 to 5.
            msgc("of a level", "Rank"),
            "rank",
            List.of("1", "2", "3", "4", "5"),
            Message::verbatim));
  }

  @Override
  public final void testPlay(Pack<?> levels, int first) {
    play(levels, first, List.of(), session -> {}, () -> {});
  }

  /** With ships enough to see it through, the chosen weapon, and those further commands. */
  final void play(
      Pack<?> levels,
      int first,
      List<List<String>> further,
      Consumer<Session> afterTick,
      Runnable done) {
    List<List<String>> commands = new ArrayList<>(List.of(List.of("set", "lives", "9")));
    commands.addAll(weapons.getOrDefault(Choices.chosen(weapon), List.of()));
    commands.addAll(further);
    shell
        .host()
        .play(new TestPlay(levels, first, Optional.of(difficulty()), commands, afterTick), done);
  }

  final Icon pictureOfPlace(String place) {
    return places.computeIfAbsent(
        place,
        name ->
            shell
                .thumbnails()
                .of(blank().withHeader("place", name).parsed(), new Dimension(64, 40)));
  }
}
