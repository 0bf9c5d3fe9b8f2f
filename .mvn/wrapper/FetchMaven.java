import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.Authenticator;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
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
    String urls = System.getenv().getOrDefault("MVNW_URL", pin.getProperty("distributionUrls"));
    String expected = pin.getProperty("distributionSha512Sum");
    String userHome = System.getProperty("user.home");
    Path cache =
        Path.of(System.getenv().getOrDefault("MAVEN_USER_HOME", userHome + "/.m2"), "wrapper");
    Path maven = cache.resolve("maven-" + expected.substring(0, 16));
    if (Files.isDirectory(maven)) {
      return maven;
    }
    byte[] zip = fetchFromFirstThatHasIt(urls, expected);
    Path unpacked = Files.createTempDirectory(Files.createDirectories(cache), "unpacking");
    unpackWithoutTopFolder(zip, unpacked);
    return Files.move(unpacked, maven);
  }

  private static byte[] fetchFromFirstThatHasIt(String urls, String checksum)
      throws IOException, NoSuchAlgorithmException {
    for (String url : urls.strip().split("\\s+", -1)) {
      System.err.println("mvnw: fetching " + url);
      try {
        byte[] zip = fetch(URI.create(url));
        if (HexFormat.of()
            .formatHex(MessageDigest.getInstance("SHA-512").digest(zip))
            .equals(checksum)) {
          return zip;
        }
        System.err.println("mvnw: the download's checksum is not the pinned one");
      } catch (IOException | IllegalArgumentException e) {
        System.err.println("mvnw: " + e);
      }
    }
    throw new IOException("no address gave the pinned one");
  }

  private static byte[] fetch(URI address) throws IOException {
    Optional<URI> proxy = proxyFor(address);
    URLConnection connection =
        proxy.isPresent()
            ? address.toURL().openConnection(through(proxy.get()))
            : address.toURL().openConnection();
    int millis = 1000 * Integer.parseInt(variable("MVNW_TIMEOUT").orElse("30"));
    connection.setConnectTimeout(millis);
    connection.setReadTimeout(millis);
    try (InputStream in = connection.getInputStream()) {
      return in.readAllBytes();
    }
  }

  /** Java does not read the variables that other tools take their proxy from. */
  private static Optional<URI> proxyFor(URI address) {
    String host = "." + address.getHost();
    boolean exempt =
        Stream.of(variable("no_proxy").orElse("").split("[,\\s]+", -1))
            .anyMatch(
                name -> name.equals("*") || host.endsWith("." + name.replaceFirst("^\\*?\\.", "")));
    return exempt
        ? Optional.empty()
        : variable(address.getScheme() + "_proxy")
            .or(() -> variable("http_proxy"))
            .map(proxy -> URI.create(proxy.contains("://") ? proxy : "http://" + proxy));
  }

  private static Proxy through(URI proxy) {
    if (proxy.getUserInfo() != null) {
      String[] login =
          (proxy.getUserInfo().contains(":") ? proxy.getUserInfo() : proxy.getUserInfo() + ":")
              .split(":", 2);
      // Java would otherwise not give a password for a tunnel, which https needs.
      System.setProperty("jdk.http.auth.tunneling.disabledSchemes", "");
      Authenticator.setDefault(
          new Authenticator() {
            @Override
            protected PasswordAuthentication getPasswordAuthentication() {
              return getRequestorType() == RequestorType.PROXY
                  ? new PasswordAuthentication(login[0], login[1].toCharArray())
                  : null;
            }
          });
    }
    return new Proxy(
        Proxy.Type.HTTP,
        new InetSocketAddress(proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort()));
  }

  private static Optional<String> variable(String name) {
    return Stream.of(name, name.toUpperCase(Locale.ROOT))
        .map(System::getenv)
        .filter(value -> value != null && !value.isBlank())
        .findFirst();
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
