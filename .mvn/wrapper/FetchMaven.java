import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * Runs the pinned Maven, fetching it first if need be. It is Java so that a JDK is all that mvnw
 * and mvnw.cmd need, and so that no path has to pass through a shell, which garbles accents.
 */
public final class FetchMaven {
  private FetchMaven() {}

  public static void main(String[] arguments)
      throws NoSuchAlgorithmException, InterruptedException {
    try {
      Path bin = install(Path.of(arguments[0])).resolve("bin");
      List<String> command =
          new ArrayList<>(
              File.separatorChar == '/'
                  ? List.of("sh", bin.resolve("mvn").toString())
                  : List.of(bin.resolve("mvn.cmd").toString()));
      command.addAll(List.of(arguments).subList(1, arguments.length));
      ProcessBuilder maven = new ProcessBuilder(command).inheritIO();
      maven.environment().putIfAbsent("JAVA_HOME", System.getProperty("java.home"));
      System.exit(maven.start().waitFor());
    } catch (IOException e) {
      System.err.println(
          "mvnw: could not fetch or run Maven (" + e + "); install Maven 3.8 or newer");
      System.exit(1);
    }
  }

  private static Path install(Path pinFile) throws IOException, NoSuchAlgorithmException {
    Properties pin = new Properties();
    try (InputStream in = Files.newInputStream(pinFile)) {
      pin.load(in);
    }
    String url = System.getenv().getOrDefault("MVNW_URL", pin.getProperty("distributionUrl"));
    String expected = pin.getProperty("distributionSha512Sum");
    String userHome = System.getProperty("user.home");
    Path cache =
        Path.of(System.getenv().getOrDefault("MAVEN_USER_HOME", userHome + "/.m2"), "wrapper");
    Path maven = cache.resolve("maven-" + expected.substring(0, 16));
    if (Files.isDirectory(maven)) {
      return maven;
    }
    System.err.println("mvnw: fetching " + url);
    byte[] zip;
    try (InputStream in = URI.create(url).toURL().openStream()) {
      zip = in.readAllBytes();
    }
    String actual = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-512").digest(zip));
    if (!actual.equals(expected)) {
      throw new IOException("the download's checksum is not the pinned one");
    }
    Path unpacked = Files.createTempDirectory(Files.createDirectories(cache), "unpacking");
    unpackWithoutTopFolder(zip, unpacked);
    return Files.move(unpacked, maven);
  }

  private static void unpackWithoutTopFolder(byte[] zip, Path folder) throws IOException {
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        if (!entry.isDirectory()) {
          Path file = folder.resolve(entry.getName().substring(entry.getName().indexOf('/') + 1));
          Files.createDirectories(file.getParent());
          Files.copy(in, file);
        }
      }
    }
  }
}
