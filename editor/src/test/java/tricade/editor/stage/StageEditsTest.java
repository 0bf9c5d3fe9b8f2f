package tricade.editor.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tricade.language.Messages.msg;

import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.blaster.StageRehearsal;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.content.flight.Curve;
import tricade.content.flight.Field;
import tricade.content.shooter.Definitions;
import tricade.core.Difficulty;
import tricade.core.Ticks;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.LevelSource;
import tricade.editor.shooter.FieldLook;
import tricade.editor.shooter.script.BossEdits;
import tricade.editor.shooter.script.Clipping;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.Script;
import tricade.store.pack.ShippedPacks;
import tricade.testing.TestGames;

class StageEditsTest {
  private Document<Stage> document;
  private Script<Stage, BossDesign> script;
  private StageEdits edits;

  private void open(String body) {
    document = Document.untitled(LevelSource.ofText(StageType.STAGES, "place mine\n" + body));
    script = new Script<>(StageType.STAGES, document);
    edits = new StageEdits(script);
  }

  private String body() {
    return document.source().text().substring("place mine\n".length());
  }

  @Test
  void aChangeKeepsCommentsAndTheLinesThatItDoesNotTouch() {
    open("# opening\n0:03  SCOUT 5 swoop\n  7 wasp X = 2,5   # pair\nboss none\n");
    script.select(List.of(3));
    script.adjustSelected(msg("Path"), line -> line.with("path", "bend").with("x", 0));
    assertThat(body())
        .isEqualTo("# opening\n0:03  SCOUT 5 swoop\n  7 wasp 1 bend # pair\nboss none\n");
  }

  @Test
  void anEditThatTheGameWouldRefuseChangesNothing() {
    open("3 scout 5 swoop\ncheckpoint 5\n9 wasp x=300\nboss none\n");
    script.select(List.of(3));
    assertThatThrownBy(edits::delete).hasMessageContaining("a checkpoint must come before");
    assertThat(document.modified()).isFalse();
    assertThat(script.selection()).containsExactly(3);
  }

  @Test
  void aDragIsOneStepAndStopsAtTheStart() {
    open("3 scout 5 swoop\n7 wasp x=300\nboss none\n");
    script.select(List.of(1, 2));
    IntConsumer drag = edits.mover();
    drag.accept(Ticks.of(2));
    drag.accept(-Ticks.of(9));
    assertThat(body()).isEqualTo("0 scout 5 swoop\n4 wasp x=300\nboss none\n");
    document.undo();
    assertThat(document.modified()).isFalse();
  }

  @Test
  void repeatsAreMirroredInTurn() {
    open("3 scout 5 swoop\nboss none\n");
    script.select(List.of(1));
    edits.repeat(2, Ticks.of(4), true);
    assertThat(body())
        .isEqualTo("3 scout 5 swoop\n7 scout 5 swoop side=right\n11 scout 5 swoop\nboss none\n");
  }

  @Test
  void timeIsInsertedAndRemovedWithWhatIsInIt() {
    open("3 scout 5 swoop\n7 storm\ncheckpoint 10\n14 ray x=300\nboss none\n");
    edits.insertTime(Ticks.of(5), Ticks.of(2));
    assertThat(body())
        .isEqualTo("3 scout 5 swoop\n9 storm\ncheckpoint 12\n16 ray x=300\nboss none\n");
    edits.insertTime(Ticks.of(8), -Ticks.of(3));
    assertThat(body()).isEqualTo("3 scout 5 swoop\ncheckpoint 9\n13 ray x=300\nboss none\n");
  }

  @Test
  void thePlacesOwnBossCanBeMovedAndDoesNotComeBackWhenItIsDeleted() {
    open("3 scout x=300\n");
    assertThat(document.modified()).isFalse();
    script.select(List.of(2));
    edits.mover().accept(Ticks.of(3));
    assertThat(body()).isEqualTo("3 scout x=300\n15 excavator\n");
    edits.delete();
    assertThat(document.level().bosses()).isEmpty();
  }

  @Test
  void aPastedPathWhoseNameIsTakenGetsAnother() {
    open("3 scout 2 mine_own\nboss none\npath mine_own 10,-50 500,800\n");
    script.select(List.of(1));
    String copied = Clipping.text(script, edits.selected());
    open("2 wasp 1 mine_own\nboss none\npath mine_own 900,-50 20,800\n");
    edits.paste(Clipping.read(script, copied), Ticks.of(8));
    assertThat(body())
        .isEqualTo(
            "2 wasp 1 mine_own\n8 scout 2 mine_own_2\nboss none\npath mine_own 900,-50 20,800\npath mine_own_2 10,-50 500,800\n");
  }

  @Test
  void aShippedBossIsCopiedAndItsPhasesFollowItsAttacks() {
    open("3 scout x=300\nboss quarryman\n");
    BossEdits<Stage, BossDesign> boss =
        new BossEdits<>(script, BossEdits.makeOwn(script, 2, Line.BOSS));
    assertThat(document.level().bosses().get(0).fight())
        .isEqualTo(StageType.STAGES.known().boss("quarryman").fight());
    boss.renameAttack(boss.withKeyword("attack").get(0), "Big Fan");
    script.select(List.of(boss.withKeyword("attack").get(1)));
    boss.deleteSelected();
    boss.addAttack("ring orb");
    boss.rename("Iron Crab");
    assertThat(document.level().definitions().boss("iron_crab").fight().phases())
        .extracting(phase -> String.join(" ", phase.attacks()))
        .containsExactly("big_fan", "rockfall crusher big_fan", "drill grinder cave_in new_attack");
  }

  @ParameterizedTest
  @CsvSource({
    "SCOUT, down, 300, 400",
    "WASP, bend, 500, 170",
    "SCOUT, cross, 900, 145",
    "TANK, down, 700, 200",
    "BOAT, down, 300, 500",
    "RAY, rise, 200, 500"
  })
  void whatIsDroppedIsThereAtThePlayhead(EnemyKind kind, String path, int x, int y) {
    int playhead = Ticks.of(20);
    Placement placement =
        Placement.of(kind, new Curve(StageType.STAGES.known().path(path)), new Point(x, y), 3);
    open("rank 3\n" + placement.line(playhead - placement.travel(), kind, path) + "\nboss none\n");
    Playback playback = new Playback(TestGames.named("blaster"), script);
    playback.follow(Difficulty.NORMAL);
    playback.moveTo(playhead);
    playback.advance(0);
    StageRehearsal.Seen leader = playback.enemies().get(0);
    assertThat(new Point(x, y).distance(leader.x(), leader.y())).isLessThan(25);
  }

  @Test
  void everyValueOfTheShippedLevelsHasAControlAndCanBeWrittenBack() {
    ShippedPacks.campaign(StageType.STAGES)
        .levels()
        .forEach(
            stage -> {
              document =
                  Document.untitled(
                      LevelSource.ofText(
                          StageType.STAGES,
                          StageType.STAGES.canonical(stage)
                              + String.join(
                                  "\n",
                                  StageType.STAGES.linesOf("copy", stage.finalBoss().orElseThrow()))
                              + "\n"));
              script = new Script<>(StageType.STAGES, document);
              List<String> lines = new ArrayList<>(script.lines());
              Stream.concat(
                      script.body().stream(), new BossEdits<>(script, "copy").lines().stream())
                  .forEach(
                      index -> {
                        Line line = script.line(index);
                        line.fields().stream()
                            .map(Field::key)
                            .filter(key -> !List.of(Line.KEYWORD, "pattern").contains(key))
                            .forEach(
                                key -> {
                                  assertThat(FieldLook.of(key)).as(key).isPresent();
                                  lines.set(index, line.with(key, line.text(key)).typed());
                                });
                      });
              Definitions<BossDesign> own = script.own();
              script.edit(msg("Rewrite"), lines, List.of());
              assertThat(document.level()).isEqualTo(stage);
              assertThat(script.own()).isEqualTo(own);
            });
  }

  @Test
  void theSelectionOutlastsAChangeOfTheHeading() {
    open("3 scout 5 swoop\n7 wasp x=300\nboss none\n");
    script.select(List.of(2));
    document.change(msg("Name"), source -> source.withName("Raid"));
    assertThat(script.selection()).extracting(script.lines()::get).containsExactly("7 wasp x=300");
  }

  @Test
  void aBossThatIsNoLongerSentCanBeDiscarded() {
    open("3 scout x=300\nboss quarryman\n");
    BossEdits<Stage, BossDesign> boss =
        new BossEdits<>(script, BossEdits.makeOwn(script, 2, Line.BOSS));
    edits.sendBoss(StageType.STAGES.known().boss("chrysalis"), 0, 640);
    assertThat(boss.isSent()).isFalse();
    boss.discard();
    assertThat(body().strip()).isEqualTo("3 scout x=300\nboss chrysalis");
  }

  @Test
  void droppingTheBossThatIsThereSelectsIt() {
    open("3 scout x=300\nboss quarryman\n");
    edits.sendBoss(StageType.STAGES.known().boss("quarryman"), 0, 640);
    assertThat(script.selection()).containsExactly(2);
    assertThat(document.modified()).isFalse();
  }
}
