package tricade.invaders.view;

import static tricade.invaders.view.Landform.scatter;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import tricade.gfx.Palette;
import tricade.invaders.view.LandRow.Prop;
import tricade.invaders.view.LandRow.Spot;

/** The inside of a machine: conveyors between ribbed walls, with pipes, gears and girders. */
final class MachineHall implements Landform {
  private static final double WALL = 30;
  private static final double RIB = 24.5;
  private static final double HEIGHT = 29;
  private static final double FLOOR = 21;
  private static final double LANE = 14;
  private static final double GAP = 0.9;

  /** From one rib and its girder to the next, in rows. */
  private static final int BAY = 3;

  private static final int PIT = 0x06060E;
  private static final int PLATE = 0x1A1C2E;
  private static final int ARROW = 0x24283E;
  private static final int PANEL = 0x22203C;
  private static final int IRON = 0x383C58;
  private static final int PIPE = 0x285058;
  private static final int LAMP = 0x1C5860;

  @Override
  public boolean indoors() {
    return true;
  }

  @Override
  public List<Prop> skyline() {
    return List.of(
        new Prop("machine_skyline", new Matrix4f(), 0),
        new Prop("machine_wheel", new Matrix4f().translation(0, 12, 0).scale(32), 0.012));
  }

  @Override
  public LandRow row(int row) {
    Faces walls = new Faces(row);
    Faces ground = new Faces(row);
    Faces roof = new Faces(row);
    List<Prop> gears = new ArrayList<>();
    for (int side : SIDES) {
      if (row % BAY == 0) {
        addBay(walls, side, row);
      }
      addPipe(ground, side, row);
      if (row % (2 * BAY) == (side < 0 ? 0 : BAY) && scatter(side, row) > -0.6) {
        double size = 4.4 + 0.6 * scatter(2 * side, row);
        Spot axle = new Spot(side * (RIB + 2.5), 12 + 2 * scatter(3 * side, row), row + 0.3);
        gears.add(
            new Prop("machine_gear", axle.placement().scale((float) size), 0.4 * side / size));
      }
    }
    addConveyors(ground, row);
    if (row % BAY == 0) {
      addGirder(roof, row + 0.3);
    }
    return new LandRow(Faces.patches(walls, ground), gears, Faces.patches(roof));
  }

  /** A rib, and the wall as far as the next. */
  private static void addBay(Faces walls, int side, int row) {
    double front = row + 0.3;
    along(walls, side, PANEL, new Spot(130, HEIGHT, row), new Spot(WALL, HEIGHT, row + BAY));
    along(walls, side, PANEL, new Spot(WALL, HEIGHT, row), new Spot(WALL, 2, row + BAY));
    along(walls, side, LAMP, new Spot(WALL, 8, row + 1), new Spot(WALL, 7.3, row + 2));
    // A rib tapers to a point, which takes half the triangles of a square one.
    Spot top = new Spot(side * WALL, HEIGHT, front);
    Spot toe = new Spot(side * RIB, 3, front);
    walls.lit(side, IRON, top, new Spot(side * RIB, 3, row - 0.1), toe);
    walls.lit(side, IRON, top, toe, new Spot(side * WALL, 3, front));
  }

  /** Two facets, with the light on top and the shade beneath, and a dark gutter behind. */
  private static void addPipe(Faces ground, int side, int row) {
    int pipe = row % BAY == 0 ? Palette.scale(PIPE, 190) : PIPE;
    along(ground, side, PIT, new Spot(WALL, 3, row), new Spot(24.4, 3.6, row + 1));
    along(ground, side, pipe, new Spot(24.4, 3.6, row), new Spot(22, 3, row + 1));
    along(
        ground, side, Palette.scale(pipe, 140), new Spot(22, 3, row), new Spot(FLOOR, 0, row + 1));
  }

  /** A face along the hall, from its far outer or upper corner to the opposite one. */
  private static void along(Faces faces, int side, int colour, Spot from, Spot to) {
    faces.lit(
        side,
        colour,
        new Spot(side * from.x(), from.height(), from.row()),
        new Spot(side * to.x(), to.height(), from.row()),
        new Spot(side * to.x(), to.height(), to.row()),
        new Spot(side * from.x(), from.height(), to.row()));
  }

  private static void addConveyors(Faces ground, int row) {
    tile(ground, PIT, -FLOOR, FLOOR, row, row + 1);
    for (int lane = -1; lane <= 1; lane++) {
      double middle = lane * LANE;
      double left = middle - LANE / 2 + GAP;
      double right = middle + LANE / 2 - GAP;
      for (int slat = 0; slat < 2; slat++) {
        double far = row + slat / 2.0;
        int worn = (int) (230 + 26 * scatter(10 + 2 * lane + slat, row));
        tile(ground, Palette.scale(PLATE, worn), left, right, far + 0.05, far + 0.5);
      }
      if ((row + lane) % BAY == 0) {
        for (int side : SIDES) {
          ground.lit(
              side,
              ARROW,
              new Spot(middle, 0, row + 0.6),
              new Spot(middle, 0, row + 0.95),
              new Spot(middle + side * 4.5, 0, row + 0.45),
              new Spot(middle + side * 4.5, 0, row + 0.1));
        }
      }
    }
  }

  private static void tile(
      Faces ground, int colour, double left, double right, double far, double near) {
    ground.plain(
        colour,
        new Spot(left, 0, far),
        new Spot(left, 0, near),
        new Spot(right, 0, near),
        new Spot(right, 0, far));
  }

  /** Two beams with a zigzag of struts between them. */
  private static void addGirder(Faces roof, double row) {
    double low = HEIGHT - 4.5;
    int struts = 8;
    for (int i = 0; i < struts; i++) {
      double x = WALL * (2.0 * i / struts - 1);
      double next = x + 2 * WALL / struts;
      boolean rising = i % 2 == 0;
      beam(
          roof,
          new Spot(x, rising ? low : HEIGHT, row),
          new Spot(next, rising ? HEIGHT : low, row));
    }
    beam(roof, new Spot(-WALL, low, row), new Spot(WALL, low, row));
    beam(roof, new Spot(-WALL, HEIGHT, row), new Spot(WALL, HEIGHT, row));
  }

  private static void beam(Faces roof, Spot left, Spot right) {
    roof.plain(PLATE, left, left.raised(-0.9), right.raised(-0.9), right);
  }
}
