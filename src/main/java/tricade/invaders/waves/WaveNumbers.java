package tricade.invaders.waves;

import java.util.List;

/** A run counts its waves from 1 through all of its worlds. Worlds are counted from 0. */
public record WaveNumbers(List<Planet> planets) {
  public int last() {
    return first(planets.size()) - 1;
  }

  public int first(int planet) {
    return 1 + planets.subList(0, planet).stream().mapToInt(each -> each.waves().size()).sum();
  }

  public int last(int planet) {
    return first(planet + 1) - 1;
  }

  public int planetOf(int wave) {
    int planet = 0;
    for (int left = wave; left > planets.get(planet).waves().size(); planet++) {
      left -= planets.get(planet).waves().size();
    }
    return planet;
  }
}
