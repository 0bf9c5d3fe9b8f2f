package tricade.editor.bricks;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import tricade.bricks.level.Background;
import tricade.bricks.level.Brick;
import tricade.bricks.level.EnemyMix;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.editor.bricks.picture.PictureDialog;
import tricade.editor.bricks.picture.PictureFile;
import tricade.editor.bricks.picture.PictureImport;
import tricade.editor.bricks.tool.Brush;
import tricade.editor.bricks.tool.GridEditor;
import tricade.editor.bricks.tool.Tool;
import tricade.editor.bricks.tool.ToolSettings;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.LevelSource;
import tricade.editor.shell.frame.LevelFrame;
import tricade.editor.shell.frame.LevelView;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Answer;
import tricade.editor.shell.widget.Panels;
import tricade.language.Message;
import tricade.play.run.TestPlay;
import tricade.store.Disk;

/** The editor's tools and panels for levels of Bricks, which all open levels share. */
public final class BricksBench implements Workbench<Level> {
  /** On a screen narrower than this the palette is narrower. */
  private static final int ROOMY_WIDTH = 1280;

  final Shell shell;
  final ToolSettings toolSettings = new ToolSettings();
  final JScrollPane palette;
  final PropertiesPanel properties;
  boolean gridShown;
  boolean wholeField = true;
  boolean capsulesShown = true;

  /** Each shows on the level that it was played on, be that open now or later. */
  Map<Layout, PlayTrace> traces = Map.of();

  private boolean awaitingCapsuleKey;
  private boolean inFront;

  public BricksBench(Shell shell, boolean gridShown, int screenWidth) {
    this.shell = shell;
    this.gridShown = gridShown;
    PalettePanel swatches = new PalettePanel(toolSettings, screenWidth >= ROOMY_WIDTH ? 5 : 3);
    shell.windows().onChange(() -> swatches.offer(capsules()));
    shell.windows().onChange(this::followFront);
    palette = Panels.scrolling(swatches);
    palette.setVerticalScrollBarPolicy(ScrollPaneConstants.VERTICAL_SCROLLBAR_ALWAYS);
    properties = new PropertiesPanel(shell);
    toolSettings.onChange(
        () -> {
          // What is drawn must be seen.
          capsulesShown |=
              toolSettings.brush() instanceof Brush.OfCapsule && toolSettings.tool() != Tool.STAMP;
          showOptions();
          showHint();
        });
  }

  @Override
  public ContentType<Level> type() {
    return LevelType.LEVELS;
  }

  @Override
  public LevelSource<Level> blank() {
    return LevelSource.of(type(), Level.BLANK);
  }

  @Override
  public LevelView open(Document<Level> document) {
    return new GridPage(this, document);
  }

  @Override
  public void addCommands(Commands commands, ActionFactory actions) {
    new BricksMenus(this, actions).addTo(commands);
  }

  @Override
  public List<Property> properties() {
    return List.of(
        new Property(msg("Author"), "author"),
        Property.of(msg("Background"), "background", List.of(Background.values())),
        Property.of(msg("Enemies"), "enemies", List.of(EnemyMix.values())),
        new Property(msg("Ball speed"), "ball_speed"),
        new Property(msg("Silver hits"), "silver_hits"),
        new Property(msg("Random drops %"), "drops"),
        new Property(msg("Capsule speed"), "capsule_speed"));
  }

  @Override
  public List<Shortcut> keys() {
    return List.of(
        new Shortcut(Message.verbatim("P E L R O F I S T"), msg("The tools, as in the Tools menu")),
        new Shortcut(msgc("keys", "Shift+letter"), msg("That brick")),
        new Shortcut(msgc("keys", "C, then a symbol"), msg("That capsule")),
        new Shortcut(Message.verbatim("X, Y, M"), msg("Mirror; move the mirror")),
        new Shortcut(Message.verbatim("G, W, H"), msg("Grid, whole field, capsules")),
        new Shortcut(msgc("keys", "Arrows, Space"), msg("Move the cursor, and draw")),
        new Shortcut(msgc("keys", "Shift+arrows"), msg("Select")),
        new Shortcut(msgc("keys", "Ctrl+arrows"), msg("Move the selection")),
        new Shortcut(msgc("keys", "Delete"), msg("Erase")),
        new Shortcut(msgc("keys", "Esc"), msg("Drop the selection or the trail")));
  }

  @Override
  public void testPlay(Pack<?> levels, int first) {
    PlayTrace.Recorder recorder = new PlayTrace.Recorder();
    shell
        .host()
        .play(
            new TestPlay(levels, first, Optional.empty(), List.of(), recorder::afterTick),
            () -> {
              traces = recorder.traces();
              pages().forEach(GridPage::showTrace);
              if (!traces.isEmpty()) {
                shell
                    .status()
                    .accept(
                        msg(
                            "The lines are the ball's trail, and crosses are lost lives. Esc in the grid clears them."));
              }
            });
  }

  @Override
  public boolean convert(Path file) {
    boolean picture = PictureImport.isPicture(file);
    if (picture) {
      importPicture(file);
    }
    return picture;
  }

  public boolean gridShown() {
    return gridShown;
  }

  public int paletteWidth() {
    return palette.getPreferredSize().width;
  }

  public int propertiesHeight() {
    return properties.getPreferredSize().height;
  }

  public ToolSettings toolSettings() {
    return toolSettings;
  }

  /** The hint of a stage or a world must not stay under a brick level. */
  private void followFront() {
    boolean wasInFront = inFront;
    inFront = front().isPresent();
    if (inFront && !wasInFront) {
      showHint();
    }
  }

  private void showHint() {
    shell
        .status()
        .accept(msg("%1$s: %2$s.", toolSettings.tool().label(), toolSettings.tool().hint()));
  }

  Optional<GridEditor> front() {
    return shell.windows().front(GridPage.class).map(GridPage::gridEditor);
  }

  void importPicture(Path file) {
    Optional<GridEditor> front = front();
    int columns = front.map(grid -> grid.layout().columns()).orElse(Layout.USUAL_COLUMNS);
    new PictureDialog(PictureFile.read(file), columns)
        .show(shell.dialogs(), front.isPresent())
        .ifPresent(
            choice -> {
              if (choice.answer() == Answer.INTO_THIS_LEVEL) {
                front.orElseThrow().change(msg("Picture"), choice.layout());
              } else {
                Document<Level> document = Document.untitled(blank());
                shell.windows().show(document);
                document.edit(
                    msg("Picture"),
                    Level.BLANK
                        .withName(Disk.name(file).replaceFirst("\\.[^.]*$", ""))
                        .withLayout(choice.layout()));
              }
            });
  }

  void toggleGrid() {
    gridShown = !gridShown;
    showOptions();
  }

  void toggleWholeField() {
    wholeField = !wholeField;
    showOptions();
  }

  void toggleCapsules() {
    if (capsulesShown && toolSettings.brush() instanceof Brush.OfCapsule) {
      toolSettings.choose(new Brush.OfBrick(Brick.RED));
    }
    capsulesShown = !capsulesShown;
    showOptions();
  }

  boolean shortcut(char key, boolean shift) {
    if (awaitingCapsuleKey) {
      awaitingCapsuleKey = false;
      capsules().all().stream()
          .filter(capsule -> capsule.symbol() == key)
          .forEach(capsule -> toolSettings.choose(new Brush.OfCapsule(capsule)));
      return true;
    }
    if (shift || !Character.isLetter(key)) {
      Optional<Brick> chosen =
          Brick.ALL.stream().filter(brick -> brick.symbol() == key).findFirst();
      chosen.ifPresent(brick -> toolSettings.choose(new Brush.OfBrick(brick)));
      return chosen.isPresent();
    }
    switch (key) {
      case 'C' -> awaitingCapsuleKey = true;
      case 'W' -> toggleWholeField();
      case 'G' -> toggleGrid();
      case 'H' -> toggleCapsules();
      case 'M' -> front().ifPresent(grid -> toolSettings.moveAxis(grid.currentCell()));
      case 'X' -> toolSettings.toggleLeftRight();
      case 'Y' -> toolSettings.toggleTopBottom();
      default ->
          Arrays.stream(Tool.values())
              .filter(tool -> tool.key() == key)
              .forEach(toolSettings::choose);
    }
    return true;
  }

  private CapsuleSet capsules() {
    return front().map(grid -> CapsuleSet.of(grid.document().level())).orElse(CapsuleSet.ROUND);
  }

  private void showOptions() {
    pages().forEach(GridPage::showOptions);
    shell.windows().changed();
  }

  private Stream<GridPage> pages() {
    return shell.windows().frames().stream()
        .map(LevelFrame::view)
        .filter(GridPage.class::isInstance)
        .map(GridPage.class::cast);
  }
}
