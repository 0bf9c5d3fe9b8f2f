package tricade.bricks.view;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Lettering;
import tricade.gfx.Palette;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.input.Pointer;
import tricade.level.Pack;
import tricade.level.Reading;
import tricade.screen.Button;
import tricade.screen.Buttons;
import tricade.screen.Cabinet;
import tricade.screen.Chrome;
import tricade.screen.Game;
import tricade.screen.Screen;
import tricade.screen.TextField;
import tricade.store.Library;
import tricade.store.ShippedPacks;

/** The level list: packs on the left, their levels on the right, and a search over both. */
final class LevelsScreen implements Screen {
  private static final Box PACKS = new Box(8, 38, 164, 252);
  private static final Box LEVELS = new Box(178, 38, 454, 252);

  private enum Zone {
    PACKS,
    LEVELS,
    BUTTONS
  }

  private final Cabinet cabinet;
  private final Game game;
  private final Catalogue catalogue;
  private final int roundsReached;
  private final TextField search = new TextField(32);
  private final Grid packs =
      new Grid(new Box(PACKS.x() + 4, PACKS.y() + 6, PACKS.width() - 11, 240), 1, 15);
  private final Grid levels = new Grid(new Box(LEVELS.x() + 5, LEVELS.y() + 4, 440, 246), 4, 3);
  private final Buttons buttons = new Buttons();
  private List<Catalogue.Match> matches = List.of();
  private Zone zone = Zone.LEVELS;

  LevelsScreen(Cabinet cabinet, Game game, Library library) {
    this.cabinet = cabinet;
    this.game = game;
    catalogue = new Catalogue(library);
    roundsReached = new Keepsakes(cabinet).roundsReached();
    buttons.addAll(
        Button.centredRow(
            324,
            96,
            List.of(
                new Game.Door("PLAY", this::play),
                new Game.Door(
                    "EDIT",
                    () -> {
                      cabinet.host().openEditor(chosenLevel().orElse(null));
                      return this;
                    }),
                new Game.Door(
                    "IMPORT",
                    () -> {
                      cabinet
                          .host()
                          .importPack(
                              shelf()
                                  .filter(shelf -> shelf.origin() == Library.Origin.INSTALLED)
                                  .map(Library.Shelf::path)
                                  .orElse(null));
                      return this;
                    }),
                new Game.Door("MENU", cabinet::menu))));
  }

  @Override
  public Screen tick(Input typed) {
    Input input = typed.withoutSpaceKey();
    catalogue.tick();
    if (input.asks(Nav.BACK) && search.text().isEmpty()) {
      return cabinet.menu();
    } else if (input.asks(Nav.BACK)) {
      search.set("");
    }
    int pack = packs.chosen();
    boolean searched = search.tick(input);
    matches = catalogue.matching(search.text());
    packs.resize(matches.size());
    if (searched) {
      packs.choose(0);
      zone = Zone.LEVELS;
    }
    levels.resize(readings().size());
    Screen next = usePointer(input.pointer()) ? play() : useKeys(input);
    if (searched || pack != packs.chosen()) {
      levels.resize(readings().size());
      levels.choose(0);
    }
    return next;
  }

  @Override
  public void draw(Frame frame) {
    cabinet.backdrop().draw(frame);
    Lettering.heading(frame, "LEVELS", PACKS.centreX(), 6, game.colour());
    search.draw(
        frame,
        new Box(LEVELS.x(), 11, LEVELS.width(), 19),
        "Type to search by level, author or pack");
    Chrome.panel(frame, PACKS, zone == Zone.PACKS ? game.colour() : Palette.STEEL);
    Chrome.panel(frame, LEVELS, zone == Zone.LEVELS ? game.colour() : Palette.STEEL);
    packs.draw(
        frame,
        (index, cell, chosen) ->
            LevelTiles.pack(frame, cell, matches.get(index), chosen, zone == Zone.PACKS));
    levels.draw(
        frame,
        (index, cell, chosen) ->
            LevelTiles.level(
                frame,
                cell,
                readings().get(index),
                isLocked(readings().get(index)),
                chosen && zone != Zone.PACKS));
    if (readings().isEmpty()) {
      LevelTiles.message(frame, LEVELS, whyEmpty());
    }
    LevelTiles.details(
        frame,
        new Box(PACKS.x(), 293, LEVELS.right() - PACKS.x(), 28),
        chosenLevel().orElse(null),
        shelf().map(Library.Shelf::pack).orElse(null));
    buttons.draw(frame, zone == Zone.BUTTONS);
    Chrome.hint(frame, "ARROWS choose   •   ENTER play   •   ESC back");
  }

  /** Says whether a level was clicked. */
  private boolean usePointer(Pointer pointer) {
    packs.scroll(pointer);
    levels.scroll(pointer);
    if (buttons.pointedAt(pointer)) {
      zone = Zone.BUTTONS;
    } else if (pointer.clicked() && packs.under(pointer) >= 0) {
      zone = Zone.PACKS;
      packs.choose(packs.under(pointer));
    } else if (pointer.clicked() && levels.under(pointer) >= 0) {
      // The first click chooses, so that the buttons below can act on it; the second plays.
      boolean again = zone == Zone.LEVELS && levels.under(pointer) == levels.chosen();
      zone = Zone.LEVELS;
      levels.choose(levels.under(pointer));
      return again;
    }
    return false;
  }

  private Screen useKeys(Input input) {
    int dx = (input.asks(Nav.RIGHT) ? 1 : 0) - (input.asks(Nav.LEFT) ? 1 : 0);
    int dy = (input.asks(Nav.DOWN) ? 1 : 0) - (input.asks(Nav.UP) ? 1 : 0);
    if (zone == Zone.BUTTONS) {
      zone = dy < 0 ? Zone.LEVELS : zone;
      return buttons.tick(input, this);
    }
    Grid grid = zone == Zone.PACKS ? packs : levels;
    grid.page(
        (input.struck(KeyEvent.VK_PAGE_DOWN) ? 1 : 0)
            - (input.struck(KeyEvent.VK_PAGE_UP) ? 1 : 0));
    if (input.asks(Nav.CONFIRM)) {
      return play();
    } else if ((dx != 0 || dy != 0) && !grid.step(dx, dy)) {
      zone =
          dx < 0
              ? Zone.PACKS
              : dx > 0 && zone == Zone.PACKS ? Zone.LEVELS : dx > 0 || dy > 0 ? Zone.BUTTONS : zone;
    }
    return this;
  }

  /** Plays from the chosen level to the end of its pack. */
  private Screen play() {
    Reading reading = chosenLevel().orElse(null);
    if (reading == null) {
      return this;
    } else if (reading.level() == null) {
      cabinet.notices().post(LevelTiles.fault(reading));
      return this;
    }
    if (isLocked(reading)) {
      cabinet.notices().post("Reach this round in the campaign, and you can practise it here.");
      return this;
    }
    Library.Shelf shelf = shelf().orElseThrow();
    Pack pack = shelf.origin() == Library.Origin.LOOSE ? Pack.of(reading) : shelf.pack();
    int first =
        1
            + (int)
                pack.readings().stream()
                    .takeWhile(other -> !other.equals(reading))
                    .filter(other -> other.level() != null)
                    .count();
    return cabinet.play(
        game,
        cabinet.setup(game).withLevels(pack.equals(ShippedPacks.campaign()) ? null : pack, first));
  }

  private boolean isLocked(Reading reading) {
    return shelf().orElseThrow().pack().equals(ShippedPacks.campaign())
        && ShippedPacks.campaign().readings().indexOf(reading) >= roundsReached;
  }

  private String whyEmpty() {
    if (!search.text().isEmpty()) {
      return "Nothing matches that. ESC clears the search.";
    }
    return shelf()
        .map(
            shelf ->
                shelf.pack().errors().stream()
                    .findFirst()
                    .orElse("Levels that you save in " + shelf.path() + " appear here."))
        .orElse("");
  }

  private Optional<Library.Shelf> shelf() {
    return matches.isEmpty() ? Optional.empty() : Optional.of(matches.get(packs.chosen()).shelf());
  }

  private List<Reading> readings() {
    return matches.isEmpty() ? List.of() : matches.get(packs.chosen()).readings();
  }

  private Optional<Reading> chosenLevel() {
    return readings().stream().skip(levels.chosen()).findFirst();
  }
}
