package tricade.content.shooter;

import java.util.List;
import java.util.stream.IntStream;
import tricade.core.Difficulty;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Ticks;

/**
 * A boss's attacks, and the phases that make them in turn. Phases for an exposed boss come last.
 */
public record Fight<P>(List<Attack<P>> attacks, List<Phase> phases) {
  /**
   * A part of the fight.
   *
   * @param attacks their names
   * @param rest the ticks between two of them
   * @param exposed whether it waits for the boss to lose its last part
   */
  public record Phase(List<String> attacks, int rest, boolean exposed) {}

  public Attack<P> attack(String name) {
    return Ids.find(name, "attack", attacks, Attack::name);
  }

  /**
   * The one that follows so many others in that phase. A phase with none for that difficulty makes
   * them all.
   */
  public Attack<P> attack(int phase, int attacksMade, Difficulty difficulty) {
    List<Attack<P>> all = phases.get(phase).attacks().stream().map(this::attack).toList();
    List<Attack<P>> own = all.stream().filter(attack -> attack.on().has(difficulty)).toList();
    return own.isEmpty() ? all.get(attacksMade % all.size()) : own.get(attacksMade % own.size());
  }

  /**
   * The phase that a boss is in, from 0. The phases that apply share its health equally.
   *
   * @param health of the whole boss, from 1 down to just above 0
   * @param bodyHealth the same for its body alone
   */
  public int phase(boolean exposed, double health, double bodyHealth) {
    int early = (int) phases.stream().filter(phase -> !phase.exposed()).count();
    return exposed && early < phases.size()
        ? early + share(bodyHealth, phases.size() - early)
        : share(health, early);
  }

  /** The same phases, each of which makes that attack alone, on any difficulty. */
  public Fight<P> repeating(String name) {
    return new Fight<>(
        attacks,
        phases.stream()
            .map(phase -> new Phase(List.of(name), Ticks.of(0.4), phase.exposed()))
            .toList());
  }

  /** The first phase that makes that attack, or else the first of all. */
  public int phaseOf(String attack) {
    return IntStream.range(0, phases.size())
        .filter(phase -> phases.get(phase).attacks().contains(attack))
        .findFirst()
        .orElse(0);
  }

  private static int share(double health, int phases) {
    return Numbers.clamp((int) ((1 - health) * phases), 0, phases - 1);
  }
}
