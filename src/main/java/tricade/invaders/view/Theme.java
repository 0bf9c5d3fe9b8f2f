package tricade.invaders.view;

import java.util.List;
import tricade.core.Ids;
import tricade.gfx.Palette;
import tricade.invaders.waves.Planet;
import tricade.raster.Lights;

/**
 * The colours of one world, kept dim so that what flies over them stands out.
 *
 * @param zenith the sky at the top of the picture
 * @param horizon the sky where it meets the ground
 * @param air the glow along the planet's edge, seen from orbit
 * @param ground from the lowest land to the highest, seen from orbit
 * @param relief how tall its hills are; a world with none is mostly sea
 */
record Theme(String place, int zenith, int horizon, int air, List<Integer> ground, double relief) {
  static final Theme HOME =
      new Theme(
          "home", 0x020208, 0x1C1048, 0x3C90E8, List.of(0x0A1C52, 0x0E3468, 0x104A48, 0x2C5A66), 0);

  /** In the order in which Classic and Siege pass them, two levels at each. */
  static final List<Theme> ALL =
      List.of(
          HOME,
          new Theme(
              "ice",
              0x020614,
              0x1A4468,
              0x60D0F0,
              List.of(0x0C2444, 0x1C3C60, 0x34587C, 0x5C7C9C),
              3.2),
          new Theme(
              "desert",
              0x0C0414,
              0x6A3424,
              0xE89040,
              List.of(0x2A1A0E, 0x3C2614, 0x52361A, 0x664824),
              2.2),
          new Theme(
              "lava",
              0x080204,
              0x4C0E10,
              0xF04820,
              List.of(0x4C1004, 0x1C0A0C, 0x18141C, 0x2C2830),
              3.8),
          new Theme(
              "machine",
              0x04020E,
              0x2C145C,
              0xA050F0,
              List.of(0x0A3838, 0x161A2E, 0x24283E, 0x363A54),
              2.6));

  static Theme ofLevel(int level) {
    return ALL.get((level - 1) / 2 % ALL.size());
  }

  static Theme of(Planet planet) {
    return Ids.find(planet.place(), "place", ALL, Theme::place);
  }

  /** For a height from about -1 to 1. */
  int groundAt(float height) {
    return ground.get(
        height > 0.7 ? 3 : height > 0.25 ? 2 : height > (relief == 0 ? 0.05 : -0.45) ? 1 : 0);
  }

  /** The sky of Classic and Siege, from the top down. */
  int[] orbitSky() {
    return equals(HOME)
        ? Projection.SKY
        : new int[] {
          zenith,
          Palette.mix(zenith, horizon, 36),
          Palette.mix(zenith, horizon, 100),
          Palette.mix(zenith, horizon, 170)
        };
  }

  /** Warm key light, and a rim in the colour of its air. */
  Lights lights(float pitch) {
    Lights usual = Projection.lights(pitch);
    return new Lights(
        usual.ambient(), usual.key(), usual.keyStrength(), usual.rim(), Palette.scale(air, 190));
  }
}
