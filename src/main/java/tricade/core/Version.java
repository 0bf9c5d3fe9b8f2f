package tricade.core;

/** This release. It is a constant so that it shows without the jar too. */
public final class Version {
  /** The same as in pom.xml, from which the installers take theirs. */
  public static final String NUMBER = "3.0.0";

  private Version() {}
}
