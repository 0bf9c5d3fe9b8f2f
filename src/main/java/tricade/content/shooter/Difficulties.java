package tricade.content.shooter;

import static tricade.language.Messages.msg;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import tricade.content.flight.Range;
import tricade.content.flight.Setting;
import tricade.core.Difficulty;
import tricade.core.Ids;

/** The difficulties on which a line of a file counts. */
public record Difficulties(Set<Difficulty> all) {
  public static final Difficulties ANY = new Difficulties(Set.of(Difficulty.values()));

  public static final Setting<Difficulties> ON =
      new Setting<>(
          "on",
          ANY,
          text ->
              new Difficulties(
                  Arrays.stream(text.split("[,+/]", -1))
                      .map(
                          name ->
                              Ids.parse(
                                  name,
                                  quoted -> msg("unknown difficulty %s", quoted),
                                  List.of(Difficulty.values())))
                      .collect(Collectors.toUnmodifiableSet())),
          value -> value.all.stream().sorted().map(Ids::of).collect(Collectors.joining(",")),
          Range.Words.of(Difficulty.values()));

  public boolean has(Difficulty difficulty) {
    return all.contains(difficulty);
  }

  public boolean meet(Difficulties other) {
    return !Collections.disjoint(all, other.all);
  }
}
