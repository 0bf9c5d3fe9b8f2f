package tricade.testing;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Power;
import tricade.blaster.stage.StageType;
import tricade.core.Ids;
import tricade.core.Rng;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.PlanetType;

/** Stages and worlds made at random, with numbers that are often at the ends of their ranges. */
public record RandomLevels(Rng rng) {
  public String stage() {
    return lines(
        "place " + rng.pick(StageType.PLACES).name() + "\nrank " + whole(1, 5),
        path("own"),
        some(
            12,
            () ->
                number(0, 8)
                    + " "
                    + Ids.of(rng.pick(EnemyKind.ALL))
                    + " "
                    + whole(1, 30)
                    + " "
                    + any("own down swoop ring")
                    + settings(
                        "x=" + number(-10_000, 10_000),
                        "step=" + number(-2000, 2000),
                        "gap=" + number(0, 3),
                        "speed=" + number(1, 3000),
                        "side=" + any("left right both"),
                        "shape=vee",
                        "cargo=" + Ids.of(rng.pick(Power.ALL)))),
        some(
            3,
            () -> number(0, 8) + " " + any("made made train") + settings("x=" + number(-560, 560))),
        "[boss made]",
        "body "
            + any("gate train excavator sovereign worm")
            + settings(
                "role=" + any("flying_set_piece ground_set_piece"),
                "strength=" + whole(1, 100_000),
                "points=" + whole(0, 1_000_000)),
        "move " + any("sway eight follow stay") + " y=" + whole(80, 420),
        some(
            4,
            () ->
                "part"
                    + settings(
                        "x=" + whole(-400, 400),
                        "y=" + whole(-250, 250),
                        "side=both",
                        "strength=" + whole(1, 200))),
        "guns " + gunPattern() + " every=" + number(0.3, 60),
        fight(
            () ->
                rng.chance(0.7)
                    ? gunPattern()
                    : rng.chance(0.5)
                        ? "lunge speed=" + number(20, 1500)
                        : "beam x=" + number(-640, 640)));
  }

  public String world() {
    return lines(
        "place " + rng.pick(PlanetType.PLACES).name() + "\nrank " + whole(1, 5),
        path("own"),
        path(any("stoop feint straight unused")),
        rng.chance(0.5) ? "boss made" : "",
        some(
            3,
            () ->
                lines(
                    "wave dives="
                        + number(0.1, 999)
                        + " view="
                        + any("above chase oblique overhead trench"),
                    some(
                        3,
                        () ->
                            Ids.of(rng.pick(AlienKind.ALL))
                                + " "
                                + whole(1, 30)
                                + " "
                                + any("row block vee arc wave ring")
                                + settings(
                                    "x=" + number(-10_000, 10_000),
                                    "y=" + number(-10_000, 10_000),
                                    "size=" + number(0, 2000),
                                    "motion=" + any("turn breathe split tilt"),
                                    "enter=own",
                                    "side=" + any("right both"),
                                    "delay=" + number(0, 4))
                                + (rng.chance(0.3) ? "\nthen" : "")))),
        "boss made",
        "[boss made]",
        "body " + any("glacier scarab drake overmind") + settings("strength=" + whole(1, 10_000)),
        "move "
            + any("sway follow stay")
            + settings("width=" + whole(0, 260), "speed=" + number(0.1, 10)),
        rng.chance(0.7)
            ? "part " + whole(1, 4) + " " + whole(1, 4) + " strength=" + whole(1, 20)
            : "",
        fight(this::invadersPattern));
  }

  private String gunPattern() {
    String direction =
        settings(
            "aim=" + any("ship down"),
            "angle=" + number(-360, 360),
            "turn=" + number(-900, 900),
            "swing=" + number(-180, 180),
            "rate=" + number(0, 60),
            "speed=" + number(20, 1500),
            "x=" + number(-640, 640));
    return switch (rng.below(3)) {
      case 0 -> "shoot " + any("orb plasma shard needle shell") + volley() + direction;
      case 1 -> "ring count=" + whole(1, 100) + direction;
      default -> "launch " + Ids.of(rng.pick(EnemyKind.ALL)) + volley();
    };
  }

  private String invadersPattern() {
    return switch (rng.below(4)) {
      case 0 ->
          "shoot"
              + volley()
              + settings(
                  "from=parts",
                  "aim=" + any("ship down"),
                  "slant=" + number(-300, 300),
                  "swing=" + number(-300, 300),
                  "speed=" + number(60, 900));
      case 1 ->
          "rain"
              + settings(
                  "x=" + whole(-999, 999), "gap=" + whole(20, 999), "shift=" + whole(-999, 999));
      case 2 ->
          "summon "
              + Ids.of(rng.pick(AlienKind.ALL))
              + settings("x=" + whole(-999, 999), "shift=" + whole(-999, 999));
      default -> "beam" + settings("from=parts", "count=" + whole(1, 12), "gap=" + whole(20, 999));
    };
  }

  private String fight(Supplier<String> pattern) {
    Supplier<String> timed =
        () ->
            pattern.get()
                + settings(
                    "delay=" + number(0, 1),
                    "every=" + number(0, 1),
                    "until=" + number(0, 3),
                    "when=" + any("armoured exposed"));
    return lines(
        "attack a seconds=" + number(0.1, 4),
        some(3, timed),
        "attack b",
        some(3, timed),
        some(
            3,
            () ->
                "phase "
                    + any("a b")
                    + " "
                    + any("a b")
                    + settings("rest=" + number(0, 2), "when=exposed")));
  }

  private String volley() {
    return settings("count=" + whole(1, 100), "grow=" + whole(-100, 100), "fan=" + number(0, 360));
  }

  private String path(String name) {
    return "path "
        + name
        + " 0,-1 "
        + some(2, () -> number(-4000, 4000) + "," + number(0, 4000) + "," + number(-4000, 4000))
            .replace('\n', ' ');
  }

  private String settings(String... all) {
    return Arrays.stream(all)
        .filter(setting -> rng.chance(0.4))
        .map(setting -> " " + setting)
        .collect(Collectors.joining());
  }

  private String some(int most, Supplier<String> line) {
    return Stream.generate(line).limit(1L + rng.below(most)).collect(Collectors.joining("\n"));
  }

  private String any(String words) {
    return rng.pick(List.of(words.split(" ", -1)));
  }

  private long whole(int min, int max) {
    return Math.round(value(min, max));
  }

  private String number(double min, double max) {
    return String.format(Locale.ROOT, "%.5f", value(min, max));
  }

  private double value(double min, double max) {
    return rng.chance(0.3) ? rng.pick(List.of(min, max)) : rng.between(min, max);
  }

  private static String lines(String... lines) {
    return String.join("\n", lines);
  }
}
