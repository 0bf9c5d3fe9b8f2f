package tricade.play.replay;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import tricade.core.Snapshot;
import tricade.core.Value;
import tricade.play.log.Packer;
import tricade.play.log.Segment;
import tricade.testing.Console;
import tricade.testing.TestGames;

/** What {@code --verify} overlooks in a replay's snapshots, and what it does not. */
class VerifyTest {
  private static final Replay RUN = recorded("bot on; wait 1300");

  private static Replay recorded(String script) {
    return Replay.of(new Console(TestGames.named("bricks"), 1).run(script).session);
  }

  /** With the snapshots from that segment on edited. */
  private static Replay edited(Replay replay, int first, UnaryOperator<Snapshot> edit) {
    List<Segment> segments = new ArrayList<>(replay.segments());
    for (int i = first; i < segments.size(); i++) {
      Segment.Content content = segments.get(i).content();
      segments.set(
          i,
          new Segment(
              segments.get(i).outline(),
              Packer.pack(edit.apply(content.start()), content.entries())));
    }
    return new Replay(replay.game(), replay.setup(), replay.standing(), replay.result(), segments);
  }

  /** Changes the value at a path of keys, in every item of a list on the way. Null removes it. */
  private static UnaryOperator<Snapshot> at(String path, Function<Value, @Nullable Value> change) {
    String[] keys = path.split("/", 2);
    return snapshot -> {
      Map<String, Value> values = new LinkedHashMap<>(snapshot.values());
      assertThat(values).containsKey(keys[0]);
      values.compute(
          keys[0],
          (key, value) ->
              keys.length == 1
                  ? change.apply(requireNonNull(value))
                  : value instanceof Value.Items
                      ? Value.Items.of(snapshot.list(key, at(keys[1], change)), item -> item)
                      : at(keys[1], change).apply(snapshot.part(key)));
      return new Snapshot(values);
    };
  }

  private static UnaryOperator<Snapshot> without(String path) {
    return at(path, value -> null);
  }

  private static UnaryOperator<Snapshot> ballMovedBy(double distance) {
    return at("round/balls/x", x -> new Value.Decimal(((Value.Decimal) x).value() + distance));
  }

  private static Snapshot verified(Replay replay) {
    ReplayPlayer player = new ReplayPlayer(TestGames.ALL, replay);
    player.verify();
    return player.session().world().snapshot();
  }

  @Test
  void aCounterThatIsNewerThanTheReplayIsNotComparedAtTheStartOrLater() {
    assertThat(verified(edited(RUN, 0, without("round/tally")))).isEqualTo(verified(RUN));
  }

  @Test
  void norIsANewKeyInTheItemsOfAList() {
    Replay team = recorded("set players 2; wait 1; level 1; bot on; wait 5");
    assertThat(verified(team).part("round").list("balls", ball -> ball.count("player")))
        .containsExactly(0, 1);
    assertThat(verified(edited(team, 0, without("round/balls/player")))).isEqualTo(verified(team));
  }

  @Test
  void norIsAKeyThatIsNoLongerKept() {
    Replay older = edited(RUN, 0, world -> new Snapshot.Builder(world).put("gone", 7).build());
    assertThat(verified(older)).isEqualTo(verified(RUN));
  }

  @Test
  void aDecimalMayBeOffByAMillionthButNoMore() {
    assertThat(verified(edited(RUN, 0, ballMovedBy(1e-7)))).isEqualTo(verified(RUN));
    assertThatThrownBy(() -> verified(edited(RUN, 0, ballMovedBy(1e-4))))
        .hasMessageContaining("does not begin");
    assertThatThrownBy(() -> verified(edited(RUN, 1, ballMovedBy(1e-4))))
        .hasMessageContaining("does not play out as it claims by 0:10");
  }

  @Test
  void aChangedCounterAShortenedListAndAnAddedEffectFail() {
    for (UnaryOperator<Snapshot> edit :
        List.of(
            at("round/tally/lives_lost", count -> new Value.Whole(5)),
            at(
                "round/wall/blocks",
                all -> new Value.Items(((Value.Items) all).values().subList(0, 3))),
            at(
                "round/effects",
                all -> new Snapshot.Builder((Snapshot) all).put("LASER", 77).build()))) {
      assertThatThrownBy(() -> verified(edited(RUN, 2, edit)))
          .hasMessageContaining("does not play out as it claims by 0:20");
    }
  }

  @Test
  void aValueThatTheFileHoldsInAnOlderShapeIsComparedWhole() {
    Snapshot stored = Snapshot.builder().put("boss", "DRAKE").build();
    Snapshot restored = Snapshot.builder().put("boss", Snapshot.at(1, 2).build()).build();
    RecordedState state = new RecordedState(stored, restored);
    assertThat(state.matches(restored)).isTrue();
    assertThat(state.matches(at("boss/y", y -> new Value.Decimal(3)).apply(restored))).isFalse();
  }
}
