package tricade.blaster;

import java.util.ArrayList;
import java.util.List;
import tricade.content.flight.WaveLine;
import tricade.core.Numbers;
import tricade.core.Resources;
import tricade.core.Ticks;

/** One stage of the Voyage, from {@code stages/PLACE.stage}; docs/assets.md gives the format. */
public final class Stage {
  /** How far the ground moves in a tick, in world units. */
  public static final double SCROLL = 1;

  public static final List<Stage> ALL =
      Resources.entries("stages/voyage.txt").stream().map(Stage::new).toList();

  final List<Formation> formations = new ArrayList<>();

  /** The ticks at which a continue can begin; the first is 0. */
  final List<Integer> checkpoints = new ArrayList<>(List.of(0));

  private final String place;
  private String title = "";
  private String line = "";

  private Stage(String place) {
    this.place = place;
    for (WaveLine entry : WaveLine.readAll("stages/" + place + ".stage")) {
      switch (entry.word(0)) {
        case "title" -> title = entry.rest(1);
        case "line" -> line = entry.rest(1);
        case "checkpoint" -> checkpoints.add(Ticks.of(Numbers.parse(entry.word(1), "the time")));
        default -> formations.add(Formation.read(entry));
      }
    }
  }

  /** The name of its terrain and its song. */
  public String place() {
    return place;
  }

  public String title() {
    return title;
  }

  String line() {
    return line;
  }

  /** When its boss comes. */
  int lastTick() {
    return formations.get(formations.size() - 1).tick();
  }
}
