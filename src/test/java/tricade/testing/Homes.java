package tricade.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tricade.store.Disk;

/** Home folders for tests, and the JSON files in them. Nothing is flushed, so that it is quick. */
public final class Homes {
  private static final Gson GSON = new GsonBuilder().serializeNulls().create();

  /** Where the frozen home folder of release 2 was when it was written. */
  private static final String RELEASE_TWO_PATH = "/home/player/.tricade";

  private Homes() {}

  /** The frozen home folder of that release, as if it had been written at the given path. */
  public static void install(int release, Path home, String writtenAt) {
    Path fixture = Path.of("src/test/resources/release-" + release + "-home");
    copy(fixture, home);
    String quoted = new JsonPrimitive(writtenAt).toString();
    String path = quoted.substring(1, quoted.length() - 1);
    for (Path file : files(home)) {
      if (file.toString().endsWith(".json")) {
        write(file, text(file).replace("@HOME@", path).replace(RELEASE_TWO_PATH, path));
      }
    }
  }

  public static void copy(Path from, Path to) {
    for (Path file : files(from)) {
      write(to.resolve(from.relativize(file).toString()), Disk.read(file, 1 << 20));
    }
  }

  public static List<Path> files(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String text(Path file) {
    return new String(Disk.read(file, 1 << 20), UTF_8);
  }

  public static JsonObject json(Path file) {
    return JsonParser.parseString(text(file)).getAsJsonObject();
  }

  /** The object that those keys and list indices lead to, as in "runs/0/board". */
  public static JsonObject at(JsonObject json, String path) {
    JsonElement part = json;
    for (String step : path.isEmpty() ? new String[0] : path.split("/", -1)) {
      part =
          part instanceof JsonArray list
              ? list.get(Integer.parseInt(step))
              : part.getAsJsonObject().get(step);
    }
    return part.getAsJsonObject();
  }

  public static void edit(Path file, Consumer<JsonObject> change) {
    JsonObject json = json(file);
    change.accept(json);
    write(file, GSON.toJson(json));
  }

  public static void write(Path file, String text) {
    write(file, text.getBytes(UTF_8));
  }

  private static void write(Path file, byte[] bytes) {
    try {
      Files.createDirectories(file.getParent());
      Files.write(file, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
