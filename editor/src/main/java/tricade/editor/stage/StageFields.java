package tricade.editor.stage;

import static tricade.language.Messages.msg;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.BossLook;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.EnemyType;
import tricade.blaster.stage.Stage;
import tricade.blaster.view.StagePictures;
import tricade.content.flight.Field;
import tricade.core.Ids;
import tricade.editor.shooter.LineFields;
import tricade.editor.shooter.Option;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.LineWords;
import tricade.language.Message;
import tricade.shipped.ShippedNames;

/** How the inspector shows a stage's lines. */
final class StageFields extends LineFields<Stage, BossDesign> {
  private final StagePage page;
  private final Playback playback;

  StageFields(StagePage page, Playback playback) {
    super(page, msg("Select a bar or an enemy to change it"));
    this.page = page;
    this.playback = playback;
  }

  @Override
  protected Message titleOf(Line line) {
    return playback.cues().stream()
        .filter(cue -> script.line(cue.line()).equals(line))
        .findFirst()
        .map(Cue::what)
        .orElse(LineWords.ofKeyword(line.keyword()));
  }

  @Override
  protected List<Option> options(Line line, Field field) {
    boolean sendsBoss = script.bossKey(line).isPresent();
    return switch (field.key()) {
      case "path" ->
          Stream.concat(
                  StagePalettes.flyablePaths(script),
                  Stream.of(script.available().path(field.text())))
              .distinct()
              .map(
                  path ->
                      new Option(
                          path.name(),
                          ShippedNames.PATHS.of(path.name()),
                          StagePalettes.pictureOf(
                              () -> script.available().paths().getOrDefault(path.name(), path),
                              Option.WIDTH,
                              Option.HEIGHT)))
              .toList();
      case "kind", Line.BOSS ->
          EnemyType.all(script.available()).stream()
              .filter(type -> type.isBoss() == sendsBoss)
              .map(
                  type ->
                      Option.pictured(
                          type.id(),
                          type instanceof EnemyKind kind
                              ? kind.label()
                              : ShippedNames.BOSSES.of(type.id()),
                          () -> StagePictures.of(type)))
              .toList();
      case "look" ->
          Arrays.stream(BossLook.values())
              .map(
                  look -> Option.pictured(Ids.of(look), look.label(), () -> StagePictures.of(look)))
              .toList();
      default -> List.of();
    };
  }

  @Override
  protected boolean hides(Line line, String key) {
    boolean formation = line.has("side");
    return line.has(Cue.TIME)
        && !formation
        && (key.equals("path")
            || key.equals("the count")
            || (key.equals("kind") && !script.bossKey(line).equals(Optional.of(key))));
  }

  @Override
  protected Map<Message, Runnable> buttonsOf(Line line) {
    boolean borrowsPath =
        line.has("side")
            && line.has("path")
            && !script.own().paths().containsKey(line.text("path"));
    return borrowsPath
        ? Map.of(msg("Reshape its path"), () -> copyPath(line.text("path")))
        : super.buttonsOf(line);
  }

  private void copyPath(String name) {
    page.edits().flyCopyOf(script.available().path(name));
    page.say(
        msg(
            "Drag the white points. A double click on the path adds one, and the right button takes one away."));
  }
}
