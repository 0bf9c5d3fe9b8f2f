package tricade.bricks.saves;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import tricade.store.Migration;

/** Migrates the runs that version 1 of the saved run kept, which were all of Bricks. */
public final class VersionOneRuns {
  private VersionOneRuns() {}

  /** The campaign had a file to itself, and all other runs shared the second. */
  public static Map<String, Migration> files() {
    Map<String, Migration> files = new LinkedHashMap<>();
    files.put("continue.json", older -> migrate(older, false));
    files.put("continue-other.json", older -> migrate(older, true));
    return files;
  }

  private static JsonObject migrate(JsonObject older, boolean other) {
    JsonObject run = older.getAsJsonObject("run");
    JsonObject totals = run.getAsJsonObject("totals");
    JsonObject newer = pick(totals, "score", "lives");
    newer.addProperty("game", "bricks");
    newer.addProperty("level", run.get("round").getAsInt() + 1);
    newer.addProperty("started_at", 0);
    newer.addProperty("saved_at", 0);
    newer.add("changed_by_console", older.get("tampered"));
    newer.add("setup", setup(older, other));
    newer.add("world", world(run, older.get("tampered").getAsBoolean()));
    newer.add("bot", new JsonObject());
    return newer;
  }

  private static JsonObject setup(JsonObject older, boolean other) {
    JsonObject run = older.getAsJsonObject("run");
    String packName = older.get("pack").getAsString();
    boolean practice = other && packName.isEmpty() && !older.get("tampered").getAsBoolean();
    JsonObject setup = pick(older, "seed");
    setup.addProperty("mode", "arcade");
    setup.add("difficulty", run.get("difficulty"));
    setup.addProperty("practice", practice);
    // The first round was not stored, so a restart of practice begins at the one in play.
    setup.addProperty("level", practice ? run.get("round").getAsInt() + 1 : 1);
    if (!packName.isEmpty()) {
      JsonObject pack = pick(run, "levels");
      pack.addProperty("name", packName);
      setup.add("pack", pack);
    }
    return setup;
  }

  private static JsonObject world(JsonObject run, boolean changedByConsole) {
    JsonObject world =
        changedByConsole ? pick(run, "random", "totals", "levels") : pick(run, "random", "totals");
    world.addProperty("outcome", "PLAYING");
    world.add("overrides", run.get("bases"));
    world.add("index", run.get("round"));
    JsonObject round = round(run.getAsJsonObject("state"));
    round.add("level", run.getAsJsonArray("levels").get(run.get("round").getAsInt()));
    world.add("round", round);
    return world;
  }

  /** Version 1 had one flat list of keys where each part now has its own. */
  private static JsonObject round(JsonObject state) {
    JsonObject round = pick(state, "effects", "paddle", "balls", "enemies", "idol");
    for (JsonElement ball : round.getAsJsonArray("balls")) {
      ball.getAsJsonObject()
          .add("loops", pick(ball.getAsJsonObject(), "bounces", "idle_bounces", "idle_ticks"));
    }
    round.add("stats", pick(state, "hits", "widened"));
    round.add("damage", pick(state, "fuses"));
    round.add("seekers", state.get("rescue"));
    round.add("wall", with(pick(state, "blocks"), "bottom", state.get("wall_bottom")));
    round.add("drops", with(pick(state, "emptied"), "falling", state.get("drops")));
    round.add("beams", with(pick(state, "reload"), "flying", state.get("beams")));
    round.add(
        "exit",
        with(
            with(new JsonObject(), "open", state.get("exit_open")),
            "taken",
            new JsonPrimitive(false)));
    return round;
  }

  private static JsonObject pick(JsonObject from, String... keys) {
    JsonObject picked = new JsonObject();
    Arrays.stream(keys).filter(from::has).forEach(key -> picked.add(key, from.get(key)));
    return picked;
  }

  private static JsonObject with(JsonObject object, String key, JsonElement value) {
    object.add(key, value);
    return object;
  }
}
