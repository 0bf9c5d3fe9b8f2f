package tricade.screen.run;

import static tricade.language.Messages.tr;

import java.util.OptionalLong;
import tricade.core.Numbers;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.Variants;
import tricade.play.run.DemoRun;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Preview;
import tricade.screen.SubScreen;
import tricade.screen.controls.Bindings;
import tricade.ui.Button;
import tricade.ui.LetterPad;
import tricade.ui.TextField;
import tricade.ui.Widgets;

/** Before a run of a mode that has variants: which of them to play, and perhaps with which seed. */
public final class StartScreen extends SubScreen {

  /** As long as the longest that {@code --seed} takes. */
  private static final int LONGEST_SEED = 20;

  private final Box panel;
  private final Box picture;
  private final Box choices;
  private final Box seedBox;
  private final PagePainter painter;
  private final RunLauncher launcher;
  private final Game game;
  private final Setup setup;
  private final ModeInfo mode;
  private final Variants variants;
  private final int lastOpen;
  private final Preview preview;
  private final Frame scratch = new Frame();
  private final TextField seed = new TextField(LONGEST_SEED);
  private int chosen;

  public StartScreen(
      Navigator navigator,
      PagePainter painter,
      RunLauncher launcher,
      Bindings bindings,
      int variantsWon,
      Game game,
      Setup setup) {
    super(navigator);
    this.painter = painter;
    this.launcher = launcher;
    this.game = game;
    this.setup = setup;
    mode = game.info(setup.mode());
    variants = mode.variants().orElseThrow();
    // A contest is played from one end of the picture to the other.
    int pictureWidth = mode.allows(ModeInfo.Feature.CONTEST) ? Frame.WIDTH / 2 : 212;
    panel = Box.around(Widgets.CENTRE, 148, pictureWidth + 308, 196);
    picture = new Box(panel.x() + 8, panel.y() + 8, pictureWidth, Frame.HEIGHT / 2);
    choices = new Box(picture.right() + 12, picture.y(), 280, picture.height());
    seedBox = new Box(choices.x(), choices.bottom() - 44, choices.width(), 19);
    int last = variants.all().size() - 1;
    lastOpen = variants.openedByWins() ? Numbers.clamp(variantsWon, 0, last) : last;
    chosen = variants.openedByWins() ? lastOpen : variants.indexOf(setup.variant());
    preview =
        setup.pack() == null
            ? new Preview(game, setup.mode())
            : new Preview(number -> DemoRun.start(game, new Game.Demo(setup.withSeed(number), "")));
    buttons.add(
        Button.of(
            tr("START"),
            new Box(choices.x(), panel.bottom() + 8, choices.width(), Button.HEIGHT),
            this::start));
    buttons.add(
        Button.of(
            tr("BACK"),
            new Box(picture.x(), panel.bottom() + 8, picture.width(), Button.HEIGHT),
            this::back));
    buttons.add(
        Button.turning(
            new Box(choices.x(), choices.y() + 14, choices.width(), Button.HEIGHT),
            by -> chosen = Math.floorMod(chosen + by, last + 1),
            () -> Widgets.capitals(variant().label())));
    if (hasSeed() && bindings.padInUse()) {
      buttons.addAll(LetterPad.digits(panel.bottom() + 34, seed));
    }
  }

  @Override
  public void tick(Input input) {
    preview.tick();
    if (hasSeed()) {
      seed.tick(input);
    }
    super.tick(input.withoutSpaceKey());
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, mode.label(), panel, game.colour());
    preview.draw(frame, picture, scratch);
    PixelFont.left(
        frame, Widgets.capitals(variants.title().shown()), choices.x(), choices.y(), Palette.RED);
    PixelFont.right(
        frame,
        Widgets.capitals(setup.difficulty().label().shown())
            + (setup.players() > 1 ? " • " + tr("TEAM") : ""),
        choices.right(),
        choices.y(),
        Palette.GREY);
    int y =
        PixelFont.centred(
            frame,
            PixelFont.wrap(variant().lines(), choices.width()),
            choices.centreX(),
            choices.y() + 38,
            chosen > lastOpen ? Palette.GREY : Palette.SKY);
    if (chosen > lastOpen) {
      String locked = tr("Win %s to open it", variants.all().get(chosen - 1).label());
      PixelFont.centred(frame, locked, choices.centreX() + 8, y + 6, Palette.YELLOW);
      frame.drawCentred(
          Widgets.SPRITES.still("lock"),
          choices.centreX() - PixelFont.width(locked) / 2 - 4,
          y + 13);
    }
    if (hasSeed()) {
      PixelFont.left(frame, tr("SEED"), seedBox.x(), seedBox.y() - 14, Palette.RED);
      seed.draw(frame, seedBox, tr("A new one, or type a friend's"));
      PixelFont.centred(
          frame,
          PixelFont.wrapEvenly(
              typedSeed().isPresent()
                  ? tr("The same seed is the same map and offers.")
                  : tr("A seed is a whole number, as a result shows it."),
              seedBox.width()),
          seedBox.centreX(),
          seedBox.bottom() + 2,
          typedSeed().isPresent() ? Palette.GREY : Palette.YELLOW);
    }
    buttons.draw(frame);
    if (!mayStart()) {
      frame.fillTranslucent(buttons.all().get(0).box().grown(-1), Palette.NIGHT, 150);
    }
    painter.drawHint(frame, tr("ARROWS choose  •  {confirm} start  •  {back} back"));
  }

  private boolean hasSeed() {
    return mode.allows(ModeInfo.Feature.SHARED_SEED);
  }

  private Variants.Variant variant() {
    return variants.all().get(chosen);
  }

  /**
   * The new one if nothing is typed, and none if that is no seed. People put spaces and commas
   * among the digits.
   */
  private OptionalLong typedSeed() {
    String digits = seed.text().replaceAll("[ ,.]", "");
    try {
      return OptionalLong.of(digits.isEmpty() ? setup.seed() : Long.parseLong(digits));
    } catch (NumberFormatException noNumber) {
      return OptionalLong.empty();
    }
  }

  private boolean mayStart() {
    return chosen <= lastOpen && typedSeed().isPresent();
  }

  private void start() {
    if (mayStart()) {
      launcher.start(game, setup.withVariant(variant().id()).withSeed(typedSeed().orElseThrow()));
    }
  }
}
