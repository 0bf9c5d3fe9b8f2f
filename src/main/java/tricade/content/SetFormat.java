package tricade.content;

import java.util.List;
import tricade.language.Message;

/** Another program's format, which holds a whole pack in one file: a set. */
public interface SetFormat<T> {
  /** A pack as a set, and a line for each thing that the format could only approximate. */
  record Written(String text, List<Message> approximations) {}

  /** How much of a file {@link #recognises} needs. */
  int BYTES_TO_RECOGNISE = 4096;

  /** Says that an import has neither a set nor a level file with one of those endings. */
  Message noneFound(Message endings);

  int mostBytes();

  /** Judged by how the file begins, since sets have no file ending. */
  boolean recognises(byte[] start);

  Pack<T> read(String file, byte[] bytes);

  Written write(Pack<T> pack);

  /** The folders in which the other program keeps its sets on this machine. */
  List<String> folders();

  /** Whether a set of that file name is worth listing among the installed ones. */
  boolean lists(String fileName);
}
