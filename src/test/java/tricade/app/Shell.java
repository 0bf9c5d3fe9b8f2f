package tricade.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tricade.cli.Cli;
import tricade.cli.Terminal;

/** Runs the command line in this process, with a home folder of its own. */
record Shell(int status, String out, String err) {
  static Shell run(Path home, String input, Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintWriter(out),
            new PrintWriter(err));
    int status =
        Cli.run(
            terminal,
            Games::all,
            Stream.concat(Stream.of("--home", home), Arrays.stream(arguments))
                .map(String::valueOf)
                .toArray(String[]::new));
    return new Shell(status, out.toString(), err.toString());
  }

  /** The real program in a process of its own. */
  static ProcessBuilder process(Path home, String... arguments) {
    return process(Main.class, home, arguments);
  }

  static ProcessBuilder process(Class<?> main, Path home, String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djoml.nounsafe=true",
                // Such a process is short, and two share the machine with the tests.
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("TRICADE_HOME", home.toString());
    return builder;
  }
}
