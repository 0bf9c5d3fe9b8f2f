package tricade.blaster.stage;

import static tricade.language.Messages.msg;

import java.util.List;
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
import tricade.language.Message;

/** Files named {@code NAME.stage}. */
public final class StageType extends ShooterType<Stage, BossDesign> {
  public static final List<Place> PLACES =
      List.of(
          new Place("mine", "voyage-mine", "excavator"),
          new Place("ocean", "voyage-ocean", "leviathan"),
          new Place("city", "voyage-city", "dreadnought"),
          new Place("hive", "voyage-hive", "matriarch"),
          new Place("fortress", "voyage-fortress", "sovereign"));
  public static final StageType STAGES = new StageType();

  private StageType() {
    super(PLACES, new BossDesignFormat(), "voyage");
  }

  @Override
  public LevelTerm term() {
    return LevelTerm.STAGE;
  }

  @Override
  public String ending() {
    return ".stage";
  }

  @Override
  public List<Problem> inspect(Stage stage, Lines lines) {
    return StageCheck.inspect(stage, lines);
  }

  @Override
  protected List<String> keywords() {
    return StageBody.KEYWORDS;
  }

  @Override
  protected Message unknownLine(String quotedWord) {
    return msg(
        // Translators: The example is file syntax, and stays as it is.
        "no line of a stage begins with %s; a formation is written as seconds, kind, count and path, as in '3 scout 5 swoop'",
        quotedWord);
  }

  /** A formation begins with its time. */
  @Override
  protected boolean isOfBody(SourceLine line) {
    return LevelText.keyword(line).isEmpty() || keywords().contains(LevelText.keyword(line));
  }

  @Override
  protected Located<Stage> readBody(
      List<SourceLine> lines,
      Heading heading,
      Definitions<BossDesign> available,
      Findings findings) {
    return new StageBody(available, findings).read(lines, heading, place(heading).boss());
  }

  @Override
  protected List<String> writeBody(Stage stage) {
    return StageBody.write(stage);
  }
}
