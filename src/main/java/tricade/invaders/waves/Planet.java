package tricade.invaders.waves;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tricade.content.shooter.Definitions;
import tricade.content.shooter.Heading;
import tricade.content.shooter.ShooterLevel;

/**
 * What players call a world: waves in one place, the last of which is usually a boss. There is at
 * least one.
 */
public record Planet(
    Heading heading, Hazard hazard, List<Wave> waves, Definitions<BossDesign> definitions)
    implements ShooterLevel<Planet, BossDesign> {
  /** The paths on which aliens dive. Every world uses them. */
  public static final List<String> DIVES = List.of("stoop", "feint", "straight");

  @Override
  public Planet withHeading(Heading other) {
    return new Planet(other, hazard, waves, definitions);
  }

  /** With no more than that many of its last waves. */
  public Planet ending(int count) {
    return new Planet(
        heading,
        hazard,
        waves.subList(Math.max(0, waves.size() - count), waves.size()),
        definitions);
  }

  public String title() {
    return heading.title();
  }

  public String place() {
    return heading.place();
  }

  public Optional<BossDesign> bossOf(Wave wave) {
    return wave.boss().map(definitions::boss);
  }

  /** As they come. */
  public List<BossDesign> bosses() {
    return waves.stream().flatMap(wave -> bossOf(wave).stream()).toList();
  }

  public Stream<Group> groups() {
    return waves.stream().flatMap(wave -> wave.sets().stream()).flatMap(List::stream);
  }
}
