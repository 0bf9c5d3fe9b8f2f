package tricade.editor.bricks;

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
import tricade.bricks.level.Capsule;
import tricade.bricks.level.EnemyMix;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.core.Ids;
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
import tricade.editor.shell.widget.Panels;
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

  public BricksBench(Shell shell, boolean gridShown, int screenWidth) {
    this.shell = shell;
    this.gridShown = gridShown;
    palette = Panels.scrolling(new PalettePanel(toolSettings, screenWidth >= ROOMY_WIDTH ? 5 : 3));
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
        new Property("Author", "author", List.of()),
        new Property("Background", "background", Ids.all(List.of(Background.values()))),
        new Property("Enemies", "enemies", Ids.all(List.of(EnemyMix.values()))),
        new Property("Ball speed", "ball_speed", List.of()),
        new Property("Silver hits", "silver_hits", List.of()),
        new Property("Random drops %", "drops", List.of()),
        new Property("Capsule speed", "capsule_speed", List.of()));
  }

  @Override
  public List<String> keys() {
    return List.of(
        "P E L R O F I S T\tThe tools, as in the Tools menu",
        "Shift+letter\tThat brick",
        "C, then a symbol\tThat capsule",
        "X, Y, M\tMirror; move the mirror",
        "G, W, H\tGrid, whole field, capsules",
        "Arrows, Space\tMove the cursor, and draw",
        "Shift+arrows\tSelect",
        "Ctrl+arrows\tMove the selection",
        "Delete\tErase",
        "Esc\tDrop the selection or the trail");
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
                        "The lines are the ball's trail, and crosses are lost lives. Esc in the grid clears them.");
              }
            });
  }

  @Override
  public boolean convert(Path file) {
    if (PictureImport.isPicture(file)) {
      importPicture(file);
    }
    return PictureImport.isPicture(file);
  }

  public boolean gridShown() {
    return gridShown;
  }

  public int propertiesHeight() {
    return properties.getPreferredSize().height;
  }

  public ToolSettings toolSettings() {
    return toolSettings;
  }

  public void showHint() {
    shell.status().accept(Ids.label(toolSettings.tool()) + ": " + toolSettings.tool().hint() + ".");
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
              if (choice.answer().equals(PictureDialog.THIS_LEVEL)) {
                front.orElseThrow().change("Picture", choice.layout());
              } else {
                Document<Level> document = Document.untitled(blank());
                shell.windows().show(document);
                document.edit(
                    "Picture",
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
      Capsule.ALL.stream()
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
      case 'X' ->
          toolSettings.mirror(!toolSettings.mirrorLeftRight(), toolSettings.mirrorTopBottom());
      case 'Y' ->
          toolSettings.mirror(toolSettings.mirrorLeftRight(), !toolSettings.mirrorTopBottom());
      default ->
          Arrays.stream(Tool.values())
              .filter(tool -> tool.key() == key)
              .forEach(toolSettings::choose);
    }
    return true;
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
