package tricade.invaders.onslaught;

import java.util.ArrayList;
import java.util.List;
import tricade.content.flight.WaveLine;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.core.Resources;
import tricade.core.Ticks;

/**
 * One of the worlds of Onslaught, from {@code waves/PLACE.waves}; docs/assets.md gives the format.
 */
public record Planet(String place, String title, List<Wave> waves, BossKind boss) {
  /** Four, and the boss's. */
  public static final int WAVES = 5;

  public static final List<Planet> ALL =
      Resources.entries("waves/onslaught.txt").stream().map(Planet::read).toList();

  private static Planet read(String place) {
    String title = "";
    List<Wave> waves = new ArrayList<>();
    List<List<Group>> sets = new ArrayList<>();
    for (WaveLine entry : WaveLine.readAll("waves/" + place + ".waves")) {
      switch (entry.word(0)) {
        case "title" -> title = entry.rest(1);
        case "wave" -> {
          List<List<Group>> own = new ArrayList<>(List.of(new ArrayList<>()));
          sets = own;
          waves.add(
              entry.read(
                  List.of("view", "dives"),
                  line ->
                      new Wave(
                          line.rest(1),
                          line.choice("view", List.of(Wave.Angle.values()))
                              .orElse(Wave.Angle.ABOVE),
                          Ticks.of(line.number("dives", 3)),
                          own)));
        }
        case "then" -> sets.add(new ArrayList<>());
        case "boss" -> {
          BossKind boss =
              entry.read(
                  List.of(), line -> Ids.parse(line.word(1), "boss", List.of(BossKind.values())));
          waves.add(new Wave("The " + Ids.label(boss), Wave.Angle.ABOVE, 0, List.of()));
          if (waves.size() == WAVES) {
            return new Planet(place, title, List.copyOf(waves), boss);
          }
        }
        default -> sets.get(sets.size() - 1).add(Group.read(entry));
      }
    }
    throw new BadInput(place + ".waves needs four waves and then a boss");
  }
}
