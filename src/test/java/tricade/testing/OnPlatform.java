package tricade.testing;

import tricade.core.Platform;

/** Has the program take another system's paths until it is closed. */
public record OnPlatform(Platform platform) implements AutoCloseable {
  public OnPlatform {
    System.setProperty(Platform.PROPERTY, platform.name());
  }

  @Override
  public void close() {
    System.clearProperty(Platform.PROPERTY);
  }
}
