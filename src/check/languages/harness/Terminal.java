package hotpotatocheck;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Stands in for the keyboard and the screen during one call. */
class Terminal extends InputStream {
  static final int BYTES_KEPT = 256 << 10;
  static final int MOST_BYTES = 16 << 20;
  static final int MOST_READS_PAST_THE_END = 20;
  static final int MOST_ENTERS = 10_000;

  /** An Error, so that `catch (Exception e)` lets it through. */
  static class Stop extends Error {
    private static final long serialVersionUID = 1;
  }

  static final int READ_MARK = 0x1E;
  static int calls = 0;

  final String typed;
  final boolean isDialog;
  final ByteArrayOutputStream screen = new ByteArrayOutputStream();
  int position = 0;
  int readsPastTheEnd = 0;
  boolean isClosed = false;

  /** Lines of `typed` end with `|`. With null, every "Press Enter to go on" gets its Enter. */
  Terminal(String typed, String printing, String seed) {
    this.typed = typed;
    this.isDialog = printing.equals("2");
    boolean keepsPrint = !printing.equals("0");
    System.setProperty(Chance.SEED, seed);
    System.setProperty(Pauses.RUN, String.valueOf(++calls));
    OutputStream output =
        new OutputStream() {
          @Override
          public void write(int letter) {
            write(new byte[] {(byte) letter}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int start, int size) {
            if (screen.size() > MOST_BYTES) throw new Stop();
            if (keepsPrint) screen.write(bytes, start, size);
          }
        };
    System.setIn(this);
    System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
  }

  @Override
  public void close() {
    isClosed = isDialog;
  }

  @Override
  public int read() throws IOException {
    if (isClosed) throw new IOException("Stream closed");
    if (isDialog && (position == 0 || typed.charAt(position - 1) == '|')) {
      screen.write(READ_MARK);
      if (position == typed.length()) throw new Stop();
    }
    if (typed != null && position < typed.length()) {
      char letter = typed.charAt(position++);
      return letter == '|' ? '\n' : letter;
    }
    if (++readsPastTheEnd > (typed == null ? MOST_ENTERS : MOST_READS_PAST_THE_END)) throw new Stop();
    return typed == null ? '\n' : -1;
  }

  /** A line at a time, as a terminal gives them, since a program may have several Scanners. */
  @Override
  public int read(byte[] bytes, int start, int most) throws IOException {
    int size = 0;
    int letter = 0;
    while (size < most && letter != '\n') {
      letter = read();
      if (letter < 0) return -1;
      bytes[start + size++] = (byte) letter;
    }
    return size;
  }

  /** Whether the error comes from our limits, or from the end of the input. */
  boolean explains(Throwable error) {
    boolean wantedMore = error instanceof NoSuchElementException || error instanceof NullPointerException;
    // The program has a copy of that class of its own.
    boolean isExit = error.getClass().getName().equals(Pauses.Exit.class.getName());
    return isExit || error instanceof Stop || (wantedMore && readsPastTheEnd > 0 && typed != null);
  }

  void describe(Map<String, Object> reply) {
    byte[] bytes = screen.toByteArray();
    boolean isWhole = isDialog && bytes.length <= MOST_BYTES;
    int start = isWhole ? 0 : Math.max(0, bytes.length - BYTES_KEPT);
    reply.put("printed", new String(bytes, start, bytes.length - start, StandardCharsets.UTF_8));
    reply.put("input", readsPastTheEnd > 0 ? "exhausted" : position > 0 ? "read" : "unread");
    if (bytes.length > MOST_BYTES) reply.put("limit", "output");
  }
}
