package tricade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the wrapper against one server on loopback, which is both its mirrors and its proxy. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the Maven that is served is a shell script")
class MavenWrapperTest {
  private static final String LOGIN = "ann:secret";

  @TempDir Path folder;
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private HttpServer server;
  private String host;
  private byte[] maven;

  @BeforeEach
  void serve() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("maven/bin/mvn"));
      zip.write("echo Maven got $1\n".getBytes(UTF_8));
    }
    maven = bytes.toByteArray();
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
    host = "127.0.0.1:" + server.getAddress().getPort();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void passesOverMirrorsThatAreSilentOrLackItOrHaveAnother() throws Exception {
    String output =
        run(
            Map.of("MVNW_TIMEOUT", "1", "http_proxy", host, "NO_PROXY", "localhost, 127.0.0.1"),
            "/silent",
            "/missing",
            "/other",
            "/maven");
    assertThat(output).contains("timed out", "checksum is not the pinned one", "Maven got verify");
    assertThat(requests).containsExactly("/silent", "/missing", "/other", "/maven");
  }

  @Test
  void goesThroughTheProxyOfTheEnvironment() throws Exception {
    assertThat(run(Map.of("http_proxy", "http://" + LOGIN + "@" + host), "/maven"))
        .contains("Maven got verify")
        .doesNotContain(LOGIN);
    assertThat(requests).containsOnly("http://" + host + "/maven");
  }

  private void answer(HttpExchange exchange) throws IOException {
    requests.add(exchange.getRequestURI().toString());
    String path = exchange.getRequestURI().getPath();
    if (path.equals("/silent")) {
      return;
    }
    String login = "Basic " + Base64.getEncoder().encodeToString(LOGIN.getBytes(UTF_8));
    if (exchange.getRequestURI().isAbsolute()
        && !login.equals(exchange.getRequestHeaders().getFirst("Proxy-Authorization"))) {
      exchange.getResponseHeaders().add("Proxy-Authenticate", "Basic realm=\"proxy\"");
      exchange.sendResponseHeaders(407, -1);
    } else {
      exchange.sendResponseHeaders(path.equals("/missing") ? 404 : 200, 0);
      exchange.getResponseBody().write(path.equals("/maven") ? maven : new byte[1]);
    }
    exchange.close();
  }

  private String run(Map<String, String> variables, String... paths) throws Exception {
    Path pin =
        Files.writeString(
            folder.resolve("pin.properties"),
            "distributionUrls="
                + Stream.of(paths)
                    .map(path -> "http://" + host + path)
                    .collect(Collectors.joining(" "))
                + "\ndistributionSha512Sum="
                + HexFormat.of().formatHex(MessageDigest.getInstance("SHA-512").digest(maven)));
    ProcessBuilder builder =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                ".mvn/wrapper/FetchMaven.java",
                pin.toString(),
                "verify")
            .redirectErrorStream(true);
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.toLowerCase(Locale.ROOT).matches("mvnw_.*|.*_proxy"));
    builder.environment().putAll(variables);
    builder.environment().put("MAVEN_USER_HOME", folder.toString());
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
