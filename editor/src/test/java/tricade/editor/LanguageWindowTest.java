package tricade.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.RepaintManager;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import tricade.app.Games;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.text.LevelType;
import tricade.content.Problem;
import tricade.editor.bricks.picture.PictureDialog;
import tricade.editor.bricks.tool.Brush;
import tricade.editor.bricks.tool.Tool;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.Phrases;
import tricade.editor.shell.document.Trash;
import tricade.editor.shell.document.Versions;
import tricade.editor.shell.frame.LevelFrame;
import tricade.editor.shell.widget.Accelerators;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.SwingTexts;
import tricade.editor.shooter.ShooterPage;
import tricade.editor.shooter.script.BossEdits;
import tricade.editor.shooter.script.LineWords;
import tricade.editor.stage.StagePage;
import tricade.language.Messages;
import tricade.language.Translation;
import tricade.screen.GameCard;
import tricade.shipped.ShippedNames;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.SettingsFile;
import tricade.store.WriteQueue;
import tricade.store.language.Language;
import tricade.store.language.Languages;
import tricade.testing.Desktop;
import tricade.testing.NeedsDisplay;
import tricade.testing.PseudoLanguage;

/** One editor, with a level of each kind, goes through every language on a small screen. */
@NeedsDisplay
class LanguageWindowTest {
  private static final Dimension SMALL_SCREEN = new Dimension(1366, 768);

  /** Users' texts have no vowels here, which tells them from English that was never translated. */
  private static final Map<String, String> FILES =
      Map.of(
          "pck/1.level", "name: Frst\nboss: idol\n[bricks]\n.....RRRRRRRR\nXXX\nXRX\nXXX",
          "pck/2.level", "name: Scnd\n[bricks]\nW",
          "thr/3.level", "name: Thrd\n[bricks]\nW",
          "pck/s.stage",
              "name Stg\n1 scout 5 swoop cargo=spread\n1 scout 5 swoop\n3 walls\ncheckpoint 4\n5 secret x=300\nboss excavator\n",
          "pck/w.waves",
              "name Wrld\nwave\ncrab 4 row y=500\nbonus\ncrab 4 enter=parade\nboss scarab\n");

  static final List<Language> SHIPPED = Languages.SHIPPED;

  @TempDir static Path folder;
  private static final RecordingHost HOST = new RecordingHost();
  private static Languages languages;
  private static RepaintManager painter;
  private static Editor editor;
  private static EditorWindow window;

  private final WindowAudit audit = new WindowAudit();
  private final Set<String> dialogsSeen = new HashSet<>();

  @BeforeAll
  static void openEveryKind() {
    Home home = new Home(folder);
    painter = RepaintManager.currentManager((JComponent) null);
    FILES.forEach((name, text) -> Disk.write(home.levels().resolve(name), text));
    new Trash(home).keepCopy(home.levels().resolve("pck/2.level"));
    new Versions(home).keep(LevelType.LEVELS, home.levels().resolve("pck/1.level"));
    languages =
        new Languages(
            home,
            new SettingsFile(home, new WriteQueue(Runnable::run, notice -> {}), notice -> {}),
            notice -> {
              throw new AssertionError(notice);
            });
    languages.use(Language.ENGLISH);
    HOST.games = Games.all(home).stream().map(GameCard::game).toList();
    execute(
        () -> {
          // Painting would take most of the time, and only the layout is looked at.
          RepaintManager.setCurrentManager(
              new RepaintManager() {
                @Override
                public void addDirtyRegion(JComponent part, int x, int y, int width, int height) {}
              });
          editor = new Editor(home, HOST, () -> {});
          window = editor.window();
          window.setSize(SMALL_SCREEN);
          window.setIgnoreRepaint(true);
          editor.start(null);
          for (String name : List.of("s.stage", "w.waves", "1.level")) {
            window.files.open(home.levels().resolve("pck").resolve(name));
          }
          front("1.level")
              .document()
              .change(msg("Author"), source -> source.withHeader("author", "Mr Smth"));
          for (String name : List.of("s.stage", "w.waves")) {
            ShooterPage<?, ?> page = page(name);
            page.script().select(List.of(Collections.max(page.script().body())));
            page.editBoss();
            page.script()
                .document()
                .change(
                    msg("Rename the boss"),
                    source -> source.withText(source.text().replaceAll("my_\\w+", "bss")));
          }
        });
    Desktop.await(
        "the window has its size",
        () -> execute(() -> window.isShowing() && window.getRootPane().getWidth() > 1300));
  }

  @AfterAll
  static void close() {
    execute(editor::dispose);
    RepaintManager.setCurrentManager(painter);
    Messages.use(Translation.english(Locale.US));
    execute(SwingTexts::install);
  }

  @ParameterizedTest
  @FieldSource("SHIPPED")
  void everythingFitsAndHasAName(Language language) {
    languages.use(language);
    tour(false);
  }

  @Test
  void everythingIsTranslatedAndFitsWhenItIsLonger() {
    Messages.use(new PseudoLanguage());
    tour(true);
    assertThat(audit.english).isEmpty();
  }

  @Test
  void menusNameTheirKeysInTheLanguage() {
    languages.use(new Language("fr"));
    execute(editor::followLanguage);
    assertThat(Accelerators.nameOf(KeyStroke.getKeyStroke("ctrl shift ENTER")))
        .isEqualTo("Ctrl+Maj+Entrée");
    JMenuBar bar = window.getJMenuBar();
    assertThat(
            IntStream.range(0, bar.getMenuCount())
                .mapToObj(bar::getMenu)
                .flatMap(menu -> Stream.of(menu.getMenuComponents()))
                .filter(part -> part instanceof JMenuItem item && item.getAccelerator() != null)
                .map(JMenuItem.class::cast))
        .isNotEmpty()
        .allSatisfy(
            item ->
                assertThat(item.getUI().getClass().getEnclosingClass())
                    .isEqualTo(Accelerators.class));
  }

  @Test
  void namesThatTheEditorMakesUpAreTranslatedAndCanBeTypedOver() {
    languages.use(new Language("fr"));
    assertThat(ShippedNames.BOSSES.shown("my_leviathan_2")).isEqualTo("Léviathan perso 2");
    assertThat(LineWords.ofText(BossEdits.ATTACK, "new_attack").shown())
        .isEqualTo("Nouvelle attaque");
    assertThat(ShippedNames.BOSSES.shown(BossEdits.asName("Léviathan perso 3")))
        .isEqualTo("Léviathan perso 3");
  }

  @Test
  void aChangeOfLanguageLosesNothing() {
    speak(Translation.english(Locale.US));
    StagePage stage = (StagePage) execute(() -> showLine("s.stage", 0));
    Document<?> level = execute(() -> front("1.level").document());
    Supplier<List<Object>> state =
        () ->
            execute(
                () ->
                    List.of(
                        window.levelWindows.frames(),
                        window.levelWindows.active(),
                        level.source(),
                        level.modified(),
                        level.history().undoName(),
                        stage.playhead(),
                        stage.script().selection(),
                        window.getBounds()));
    List<Object> before = state.get();
    speak(new PseudoLanguage());
    assertThat(state.get()).isEqualTo(before);
    assertThat(execute(() -> window.getJMenuBar().getMenu(1).getItem(0).getText()))
        .isEqualTo(tr("Undo: %s", msg("Author")))
        .startsWith("[");
  }

  @Test
  void aFieldTakesANumberAsTheLanguageWritesIt() {
    speak(Translation.english(Locale.GERMANY));
    execute(
        () -> {
          ShooterPage<?, ?> page = showLine("s.stage", 0);
          JTextField across =
              (JTextField) ((Container) named(window, "field x").orElseThrow()).getComponent(1);
          across.setText("1,125");
          page.commit();
          assertThat(page.script().document().source().text()).contains(" x=1.125 ");
          assertThat(across.getText()).isEqualTo("1,125");
          page.script().document().undo();
        });
  }

  @Test
  void theViewMenuChoosesTheLanguage() {
    execute(
        () -> {
          JMenu menu =
              (JMenu)
                  Arrays.stream(window.getJMenuBar().getMenu(3).getMenuComponents())
                      .filter(JMenu.class::isInstance)
                      .findFirst()
                      .orElseThrow();
          menu.setSelected(true);
          assertThat(menu.getItem(0).isSelected()).isTrue();
          menu.getItem(1).doClick(0);
          menu.setSelected(false);
          menu.removeAll();
        });
    assertThat(HOST.language).isEqualTo(new Language("de"));
  }

  @Test
  void theAuditNoticesEachKindOfFault() {
    execute(
        () -> {
          JPanel panel = new JPanel(null);
          panel.setSize(100, 40);
          panel.add(new JLabel("Far too long")).setBounds(0, 0, 30, 20);
          panel.add(new JSlider()).setBounds(20, 0, 60, 20);
          audit.lookWithoutLayout(panel);
        });
    assertThat(List.of(audit.cut, audit.overlapping, audit.unnamed, audit.english))
        .allSatisfy(faults -> assertThat(faults).hasSize(1));
  }

  /** File choosers are slow to open, and lay themselves out. */
  private void tour(boolean withFileChoosers) {
    execute(editor::followLanguage);
    execute(() -> front("1.level"));
    lookAtWindow();
    execute(
        () -> {
          Container palette =
              (Container) ((JScrollPane) front("1.level").view().palette()).getViewport().getView();
          for (Tool tool : Tool.values()) {
            window.bricks.toolSettings().choose(tool);
            audit.look(window.status);
          }
          for (Brush brush :
              Stream.<Brush>concat(
                      Brick.ALL.stream().map(Brush.OfBrick::new),
                      Capsule.ALL.stream().map(Brush.OfCapsule::new))
                  .toList()) {
            window.bricks.toolSettings().choose(brush);
            Arrays.stream(palette.getComponents())
                .filter(JLabel.class::isInstance)
                .forEach(label -> audit.lookWithoutLayout((JLabel) label));
          }
          window.bricks.toolSettings().choose(new Brush.OfBrick(Brick.RED));
        });
    openMenuDialogs(withFileChoosers);
    openQuestions();
    for (String name : List.of("s.stage", "w.waves")) {
      execute(() -> showLine(name, 0));
      lookAtWindow();
      openMenuDialogs(withFileChoosers);
      ShooterPage<?, ?> page = execute(() -> page(name));
      for (int line : page.script().body()) {
        execute(
            () -> {
              page.script().select(List.of(line));
              audit.look(page.palette());
            });
      }
      execute(page::editBoss);
      lookAtWindow();
      Set<String> keywords = new HashSet<>();
      for (int line : new BossEdits<>(page.script(), "bss").lines()) {
        if (keywords.add(page.script().line(line).keyword())) {
          execute(
              () -> {
                page.script().select(List.of(line));
                audit.look(page.palette());
                audit.look(page.content());
              });
        }
      }
    }
    assertThat(
            execute(
                () ->
                    IntStream.range(0, window.getJMenuBar().getMenuCount())
                        .map(index -> window.getJMenuBar().getMenu(index).getMnemonic())
                        .boxed()
                        .toList()))
        .as("mnemonics")
        .doesNotHaveDuplicates()
        .doesNotContain(KeyEvent.VK_UNDEFINED);
    assertThat(dialogsSeen).hasSizeGreaterThan(15);
    assertThat(
            Map.of(
                    "cut",
                    audit.cut,
                    "overlapping",
                    audit.overlapping,
                    "without an accessible name",
                    audit.unnamed)
                .entrySet())
        .filteredOn(kind -> !kind.getValue().isEmpty())
        .isEmpty();
  }

  private void lookAtWindow() {
    // Some parts answer a new size only in the events that follow.
    execute(window::validate);
    execute(window::validate);
    execute(() -> audit.look(window));
  }

  /** Those of every item that ends in dots, and so any that is added later. */
  private void openMenuDialogs(boolean withFileChoosers) {
    List<JMenuItem> items =
        execute(
            () ->
                Arrays.stream(window.getJMenuBar().getComponents())
                    .flatMap(LanguageWindowTest::itemsOf)
                    .toList());
    for (JMenuItem item : items) {
      String label = ActionFactory.messageOf(item.getAction()).english();
      boolean choosesAFile = label.matches("(Open|Import|Export|Picture).*");
      if (label.endsWith("…")
          && (!choosesAFile || (withFileChoosers && label.matches("Open.*|.*zip.*")))
          && dialogsSeen.add(label)) {
        lookAtDialog(() -> item.getAction().actionPerformed(new ActionEvent(item, 0, "")));
      }
    }
  }

  private void openQuestions() {
    lookAtDialog(() -> window.files.saving().mayClose(window.levelWindows.frames()));
    lookAtDialog(
        () ->
            new PictureDialog(new BufferedImage(40, 40, BufferedImage.TYPE_INT_RGB), 13)
                .show(window.dialogs, true));
    lookAtDialog(
        () -> ((JComboBox<?>) named(window, "level Columns").orElseThrow()).setSelectedItem(8));
  }

  private void lookAtDialog(Runnable opening) {
    List<Dialog> seen = new ArrayList<>();
    execute(
        () -> {
          // This runs while the dialog waits for its answer, and cancels it.
          SwingUtilities.invokeLater(
              () ->
                  Arrays.stream(Window.getWindows())
                      .filter(each -> each instanceof Dialog && each.isVisible())
                      .forEach(
                          dialog -> {
                            try {
                              audit.look(dialog);
                              if (dialog.getWidth() > SMALL_SCREEN.width) {
                                audit.cut.add("the dialog " + ((Dialog) dialog).getTitle());
                              }
                              seen.add((Dialog) dialog);
                            } finally {
                              dialog.setVisible(false);
                            }
                          }));
          opening.run();
        });
    assertThat(seen).hasSize(1);
  }

  private static Stream<JMenuItem> itemsOf(Component part) {
    return part instanceof JMenu menu
        ? Arrays.stream(menu.getMenuComponents())
            .filter(Component::isVisible)
            .flatMap(LanguageWindowTest::itemsOf)
        : part instanceof JMenuItem item && item.getAction() != null && item.isEnabled()
            ? Stream.of(item)
            : Stream.empty();
  }

  private static Optional<Component> named(Component part, String name) {
    return name.equals(part.getName())
        ? Optional.of(part)
        : Arrays.stream(((Container) part).getComponents())
            .filter(Container.class::isInstance)
            .flatMap(child -> named(child, name).stream())
            .findFirst();
  }

  private static void speak(Translation translation) {
    Messages.use(translation);
    execute(editor::followLanguage);
  }

  private static LevelFrame front(String name) {
    LevelFrame frame =
        window.levelWindows.frameOf(folder.resolve("levels/pck").resolve(name)).orElseThrow();
    if (!window.levelWindows.active().equals(Optional.of(frame))) {
      window.levelWindows.activate(frame);
    }
    return frame;
  }

  private static ShooterPage<?, ?> page(String name) {
    return (ShooterPage<?, ?>) front(name).view();
  }

  /** That line of the body, with any boss closed. */
  private static ShooterPage<?, ?> showLine(String name, int index) {
    ShooterPage<?, ?> page = page(name);
    page.pointAt(Problem.warning(page.script().body().get(index) + 1, Phrases.NOTHING));
    return page;
  }
}
