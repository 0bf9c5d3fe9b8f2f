package tricade.screen;

import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.PixelFont;
import tricade.play.Game;
import tricade.screen.controls.Bindings;
import tricade.ui.Backdrop;
import tricade.ui.Widgets;

/** Draws what the pages of the menus have in common: backdrop, title and the hint at the foot. */
public final class PagePainter {
  private final Backdrop backdrop;
  private final Bindings bindings;

  public PagePainter(Backdrop backdrop, Bindings bindings) {
    this.backdrop = backdrop;
    this.bindings = bindings;
  }

  public void drawBackdrop(Frame frame) {
    backdrop.draw(frame);
  }

  /** The backdrop, with a game's logo and a title along the top. */
  public void drawTitle(Frame frame, Game game, String title) {
    Bitmap logo = Widgets.SPRITES.still("logo." + game.id());
    int half = PixelFont.width(title);
    backdrop.draw(frame);
    frame.drawCentred(logo, Widgets.CENTRE - half - 6, 22);
    PixelFont.heading(frame, title, Widgets.CENTRE + logo.width / 2 + 6, 9, game.colour());
  }

  /** The backdrop, a heading and an empty panel. */
  public void drawPage(Frame frame, String title, Box panel, int colour) {
    backdrop.draw(frame);
    PixelFont.heading(frame, title, Widgets.CENTRE, 6, colour, Frame.WIDTH - 8);
    Widgets.panel(frame, panel, colour);
  }

  /** The text may name keys, as {@link Bindings#prompt} describes. */
  public void drawHint(Frame frame, String text) {
    String whole = bindings.prompt(text);
    Widgets.hint(frame, Widgets.isOneHintLine(whole) ? whole : bindings.briefPrompt(text));
  }

  /** The same, for a long one: its own part stands alone if there is no room for the usual keys. */
  public void drawHint(Frame frame, String whole, String own) {
    drawHint(frame, Widgets.isOneHintLine(bindings.briefPrompt(whole)) ? whole : own);
  }
}
