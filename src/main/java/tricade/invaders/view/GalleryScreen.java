package tricade.invaders.view;

import java.util.List;
import org.joml.Matrix4f;
import tricade.gfx.Frame;
import tricade.gfx.Lettering;
import tricade.gfx.Palette;
import tricade.gfx.Scene;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.raster.ModelFiles;
import tricade.screen.Button;
import tricade.screen.Buttons;
import tricade.screen.Cabinet;
import tricade.screen.Chrome;
import tricade.screen.Game;
import tricade.screen.Screen;

/** The models, one at a time, turning on a stand. */
final class GalleryScreen implements Screen, Scene {
  private static final List<Exhibit> EXHIBITS = Exhibit.ALL;

  private final Cabinet cabinet;
  private final Buttons buttons = new Buttons();
  private final Scenery scenery = new Scenery();
  private final Matrix4f view = new Matrix4f().translation(0, 0.05f, -6.6f).rotateX(Exhibit.PITCH);
  private final Matrix4f placement = new Matrix4f();
  private int shown;
  private int age;
  private float turned;

  GalleryScreen(Cabinet cabinet) {
    this.cabinet = cabinet;
    buttons.addAll(
        Button.centredRow(
            324,
            96,
            List.of(
                new Game.Door("◀ PREVIOUS", () -> turn(-1)),
                new Game.Door("NEXT ▶", () -> turn(1)),
                new Game.Door("MENU", cabinet::menu))));
    buttons.focus(1);
  }

  @Override
  public Screen tick(Input input) {
    age++;
    turned += input.pointer().down() ? (float) input.pointer().travel() * 0.01f : 0.012f;
    return input.asks(Nav.BACK) ? cabinet.menu() : buttons.tick(input, this);
  }

  @Override
  public void draw(Frame frame) {
    Exhibit exhibit = EXHIBITS.get(shown);
    frame.show(this);
    Lettering.heading(frame, Chrome.capitals(exhibit.title()), Chrome.CENTRE, 8, Palette.GREEN);
    Lettering.centred(frame, exhibit.note(), Chrome.CENTRE, 36, Palette.WHITE);
    Chrome.caption(frame, "MODEL", (shown + 1) + " of " + EXHIBITS.size(), 60, 160);
    Chrome.caption(
        frame,
        "TRIANGLES",
        Integer.toString(ModelFiles.load(exhibit.model()).triangles()),
        Frame.WIDTH - 60,
        160);
    buttons.draw(frame);
    Chrome.hint(frame, "Drag to turn it   •   ESC back");
  }

  @Override
  public void paint(int[] pixels, int width, int height, int shakeX, int shakeY) {
    Space.RENDERER.begin(
        pixels, width, height, view, Space.FIELD_OF_VIEW, Exhibit.LIGHTS, Space.SKY);
    scenery.drawStars(view, age, 0);
    Space.RENDERER.draw(
        ModelFiles.load(EXHIBITS.get(shown).model()),
        placement
            .translation(0, 0.3f + 0.04f * (float) Math.sin(age * 0.04), 0)
            .rotateY(turned)
            .scale(1.2f),
        age / 70f,
        0);
    Space.RENDERER.draw(
        ModelFiles.load("stand"),
        placement.translation(0, -0.85f, 0).rotateY(turned).scale(1.15f, 0.8f, 1.15f),
        0,
        0);
    Space.RENDERER.finish();
  }

  private Screen turn(int by) {
    shown = Math.floorMod(shown + by, EXHIBITS.size());
    turned = -0.6f;
    return this;
  }
}
