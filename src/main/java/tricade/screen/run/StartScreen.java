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
  private static final Box PANEL = new Box(60, 50, 520, 194);
  private static final Box PICTURE = new Box(PANEL.x() + 8, PANEL.y() + 8, 212, 178);
  private static final Box CHOICES =
      new Box(PICTURE.right() + 12, PICTURE.y(), 280, PICTURE.height());
  private static final Box SEED = new Box(CHOICES.x(), CHOICES.bottom() - 42, CHOICES.width(), 19);

  /** As long as the longest that {@code --seed} takes. */
  private static final int LONGEST_SEED = 20;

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
            new Box(CHOICES.x(), PANEL.bottom() + 8, CHOICES.width(), Button.HEIGHT),
            this::start));
    buttons.add(
        Button.of(
            tr("BACK"),
            new Box(PICTURE.x(), PANEL.bottom() + 8, PICTURE.width(), Button.HEIGHT),
            this::back));
    buttons.add(
        Button.turning(
            new Box(CHOICES.x(), CHOICES.y() + 14, CHOICES.width(), Button.HEIGHT),
            by -> chosen = Math.floorMod(chosen + by, last + 1),
            () -> Widgets.capitals(variant().label())));
    if (hasSeed() && bindings.padInUse()) {
      buttons.addAll(LetterPad.digits(PANEL.bottom() + 34, seed));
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
    painter.drawPage(frame, mode.label(), PANEL, game.colour());
    preview.draw(frame, PICTURE, scratch);
    PixelFont.left(
        frame, Widgets.capitals(variants.title().shown()), CHOICES.x(), CHOICES.y(), Palette.RED);
    PixelFont.right(
        frame,
        Widgets.capitals(setup.difficulty().label().shown())
            + (setup.players() > 1 ? " • " + tr("TEAM") : ""),
        CHOICES.right(),
        CHOICES.y(),
        Palette.GREY);
    int y =
        PixelFont.centred(
            frame,
            PixelFont.wrap(variant().lines(), CHOICES.width()),
            CHOICES.centreX(),
            CHOICES.y() + 38,
            chosen > lastOpen ? Palette.GREY : Palette.SKY);
    if (chosen > lastOpen) {
      String locked = tr("Win %s to open it", variants.all().get(chosen - 1).label());
      PixelFont.centred(frame, locked, CHOICES.centreX() + 8, y + 6, Palette.YELLOW);
      frame.drawCentred(
          Widgets.SPRITES.still("lock"),
          CHOICES.centreX() - PixelFont.width(locked) / 2 - 4,
          y + 13);
    }
    if (hasSeed()) {
      PixelFont.left(frame, tr("SEED"), SEED.x(), SEED.y() - 14, Palette.RED);
      seed.draw(frame, SEED, tr("A new one, or type a friend's"));
      PixelFont.centred(
          frame,
          PixelFont.wrapEvenly(
              typedSeed().isPresent()
                  ? tr("The same seed is the same map and offers.")
                  : tr("A seed is a whole number, as a result shows it."),
              SEED.width()),
          SEED.centreX(),
          SEED.bottom() + 2,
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
