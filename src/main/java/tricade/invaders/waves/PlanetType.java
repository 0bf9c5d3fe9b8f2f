package tricade.invaders.waves;

import static tricade.language.Messages.msg;

import java.util.List;
import java.util.stream.Stream;
import tricade.content.LevelTerm;
import tricade.content.Lines;
import tricade.content.Problem;
import tricade.content.SourceLine;
import tricade.content.shooter.Definitions;
import tricade.content.shooter.Findings;
import tricade.content.shooter.Heading;
import tricade.content.shooter.LevelText;
import tricade.content.shooter.Place;
import tricade.content.shooter.ShooterType;
import tricade.core.Ids;
import tricade.language.Message;

/** Files named {@code NAME.waves}. */
public final class PlanetType extends ShooterType<Planet, BossDesign> {
  public static final List<Place> PLACES =
      List.of(
          new Place("ice", "onslaught-1", "glacier"),
          new Place("desert", "onslaught-2", "scarab"),
          new Place("lava", "onslaught-3", "drake"),
          new Place("machine", "onslaught-4", "overmind"));
  public static final PlanetType WORLDS = new PlanetType();

  private PlanetType() {
    super(PLACES, new BossDesignFormat(), "onslaught");
  }

  @Override
  public LevelTerm term() {
    return LevelTerm.WORLD;
  }

  @Override
  public String ending() {
    return ".waves";
  }

  @Override
  public List<Problem> inspect(Planet planet, Lines lines) {
    return PlanetCheck.inspect(planet, lines);
  }

  /** A group begins with its species. */
  @Override
  protected List<String> keywords() {
    return Stream.concat(
            Ids.all(AlienKind.ALL).stream(), Stream.of("wave", "then", "bonus", "boss", "hazard"))
        .toList();
  }

  @Override
  protected Message unknownLine(String quotedWord) {
    return msg(
        // Translators: The example is file syntax, and stays as it is.
        "no line of a world begins with %s; a group is written as species, count and shape, as in 'crab 8 row'",
        quotedWord);
  }

  @Override
  protected boolean isOfBody(SourceLine line) {
    return keywords().contains(LevelText.keyword(line));
  }

  @Override
  protected Located<Planet> readBody(
      List<SourceLine> lines,
      Heading heading,
      Definitions<BossDesign> available,
      Findings findings) {
    return new PlanetBody(available, findings).read(lines, heading, place(heading).boss());
  }

  @Override
  protected List<String> writeBody(Planet planet) {
    return PlanetBody.write(planet);
  }
}
