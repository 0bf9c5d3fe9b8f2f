package tricade.invaders.view;

import static tricade.language.Messages.tr;

import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.gfx.Scene;
import tricade.input.Input;
import tricade.play.achievement.Deed;
import tricade.raster.ModelFiles;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.SubScreen;
import tricade.ui.Button;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/** The models, one at a time, turning on a stand. */
public final class GalleryScreen extends SubScreen implements Scene {
  private static final List<GalleryModel> MODELS = GalleryModel.ALL;

  private final PagePainter painter;
  private final Consumer<Deed> deeds;

  private final Scenery scenery = new Scenery();
  private final Matrix4f view =
      new Matrix4f().translation(0, 0.05f, -6.6f).rotateX(GalleryModel.PITCH);
  private final Matrix4f placement = new Matrix4f();
  private int shown;
  private int age;
  private float turned;

  public GalleryScreen(Navigator navigator, PagePainter painter, Consumer<Deed> deeds) {
    super(navigator);
    this.painter = painter;
    this.deeds = deeds;
    buttons.addAll(
        Button.centredRow(
            324,
            96,
            List.of(
                new MenuItem("◀ " + tr("PREVIOUS"), () -> turn(-1)),
                new MenuItem(tr("NEXT") + " ▶", () -> turn(1)),
                new MenuItem(tr("BACK"), this::back))));
    buttons.focus(1);
    noteViewed();
  }

  @Override
  public void tick(Input input) {
    age++;
    turned += input.pointer().down() ? (float) input.pointer().travel() * 0.01f : 0.012f;
    super.tick(input);
  }

  @Override
  public boolean needsEveryFrame() {
    return true;
  }

  @Override
  public void draw(Frame frame) {
    GalleryModel entry = MODELS.get(shown);
    frame.show(this);
    PixelFont.heading(
        frame,
        Widgets.capitals(entry.title().shown()),
        Widgets.CENTRE,
        8,
        Palette.GREEN,
        Frame.WIDTH - 16);
    PixelFont.centred(
        frame,
        PixelFont.wrapEvenly(entry.note().shown(), Frame.WIDTH - 16),
        Widgets.CENTRE,
        36,
        Palette.WHITE);
    Widgets.caption(frame, tr("MODEL"), tr("%1$d of %2$d", shown + 1, MODELS.size()), 60, 160);
    Widgets.caption(
        frame, tr("TRIANGLES"), Integer.toString(entry.triangles()), Frame.WIDTH - 60, 160);
    buttons.draw(frame);
    painter.drawHint(frame, tr("Drag to turn it") + "   •   " + tr("{back} back"));
  }

  @Override
  public void paint(Scene.Target target) {
    Projection.RENDERER.begin(
        target.pixels(),
        target.width(),
        target.height(),
        view,
        Projection.FIELD_OF_VIEW,
        GalleryModel.LIGHTS,
        Projection.SKY);
    scenery.drawStars(view, age, 0);
    MODELS
        .get(shown)
        .draw(
            placement
                .translation(0, 0.3f + 0.04f * (float) Math.sin(age * 0.04), 0)
                .rotateY(turned)
                .scale(
                    GalleryModel.BOSSES.contains(MODELS.get(shown))
                        ? 1.95f
                        : GalleryModel.FIRST.contains(MODELS.get(shown)) ? 1.2f : 1),
            age / 70f);
    Projection.RENDERER.draw(
        ModelFiles.load("stand"),
        placement.translation(0, -0.85f, 0).rotateY(turned).scale(1.15f, 0.8f, 1.15f),
        0,
        0);
    Projection.RENDERER.finish(target.rowsDone());
  }

  private void turn(int by) {
    shown = Math.floorMod(shown + by, MODELS.size());
    turned = -0.6f;
    noteViewed();
  }

  private void noteViewed() {
    deeds.accept(new Deed(Deed.Kind.VIEWED, MODELS.get(shown).parts().get(0).model()));
  }
}
