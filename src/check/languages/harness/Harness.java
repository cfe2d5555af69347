package hotpotatocheck;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/**
 * Runs what Compiler.java compiled. The protocol is in protocol/protocol.hpp.
 *
 * <p>"Harness FOLDER" lists what can be called, and makes the calls that it is sent.
 */
public class Harness {
  static final List<String[]> index = new ArrayList<>();
  static Path folder;
  static PrintStream replies;
  static volatile Terminal terminal;

  /** The submission's classes and their files. Each loader has static variables of its own. */
  static Map<Class<?>, String> loadClasses() throws Exception {
    List<URL> places = new ArrayList<>(List.of(folder.toUri().toURL()));
    for (String[] line : index) {
      if (line[0].equals("jar")) places.add(Path.of(line[1]).toUri().toURL());
    }
    ClassLoader loader = new URLClassLoader(places.toArray(new URL[0]), Edits.LENDER);
    Map<Class<?>, String> files = new LinkedHashMap<>();
    for (String[] line : index) {
      if (line[0].equals("class")) files.put(Class.forName(line[1], false, loader), line[2]);
    }
    return files;
  }

  /** What students call a queue's method that has this role: add, take or size. */
  static String[] queueMethods(String role) {
    for (String[] line : index) {
      if (line[0].equals("queue") && line[1].equals(role)) return line[2].split(" ");
    }
    throw new IllegalArgumentException(role);
  }

  /** Its word in report/error.hpp. */
  static String causeOf(Throwable error) {
    boolean isDenied = error instanceof IOException && String.valueOf(error).contains("Permission denied");
    if (isDenied || error instanceof AccessDeniedException) return "confined";
    if (error instanceof FileNotFoundException || error instanceof NoSuchFileException) return "missing";
    if (error instanceof NoClassDefFoundError && error.getCause() instanceof ClassNotFoundException) return "missing";
    return error.getClass().getName().equals("java.awt.HeadlessException") ? "needs_screen" : "crash";
  }

  static Map<String, Object> describeError(Throwable error, String cause) {
    StringBuilder trace = new StringBuilder();
    for (StackTraceElement call : error.getStackTrace()) {
      for (String[] line : index) {
        if (!line[0].equals("class") || !line[1].equals(call.getClassName())) continue;
        trace.append(line[2]).append(':').append(call.getLineNumber()).append('\n');
      }
    }
    return Map.of("message", error.toString(), "trace", trace, "cause", cause);
  }

  static Map<String, Object> listing(List<Entry> entries) {
    List<Object> broken = new ArrayList<>();
    for (String[] line : index) {
      if (line[0].equals("broken")) {
        broken.add(Map.of("message", line[1], "trace", line[2], "cause", line[3], "name", line[4]));
      }
    }
    List<Object> callables = new ArrayList<>();
    for (Entry entry : entries) callables.add(entry.description());
    return Map.of("version", index.get(0)[1], "can_watch_heap", true, "broken", broken, "callables", callables);
  }

  /** A program that calls System.exit is answered for as the machine shuts down. */
  static synchronized void finishCall(Map<String, Object> reply) {
    if (terminal == null) return;
    terminal.describe(reply);
    Recorder.finish(reply);
    terminal = null;
    replies.println(Values.json(reply));
  }

  static void call(Entry entry, String[] fields) {
    terminal = new Terminal(entry.isProgram() ? fields[7] : null, fields[2], fields[3]);
    if (fields[4].equals("1")) Recorder.start();
    Edits.choose(fields[5], fields[6]);
    Map<String, Object> reply = new HashMap<>();
    try {
      reply.put("value", Values.plain(entry.call(Arrays.copyOfRange(fields, 8, fields.length)), 3));
    } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
      Throwable error = thrown.getCause();
      if (!terminal.explains(error)) reply.put("error", describeError(error, causeOf(error)));
    } catch (Throwable error) {
      reply.put("error", describeError(error, "not_called"));
    }
    finishCall(reply);
  }

  public static void main(String[] words) throws Exception {
    folder = Path.of(words[0]);
    for (String line : Files.readAllLines(folder.resolve("index"))) index.add(line.split("\t", -1));
    replies = new PrintStream(new FileOutputStream("/dev/fd/4"), true, StandardCharsets.UTF_8);
    Thread lastWords =
        new Thread() {
          @Override
          public void run() {
            finishCall(new HashMap<>(Map.of("is_last", 1)));
          }
        };
    Runtime.getRuntime().addShutdownHook(lastWords);
    replies.println(Values.json(listing(Entry.allIn(loadClasses()))));
    BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/3"));
    int chosen = 0;
    Entry entry = null;
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      String[] fields = line.split("\t", -1);
      boolean isLoad = fields[0].equals("load");
      if (isLoad) chosen = Integer.parseInt(fields[1]);
      if (!isLoad) call(entry, fields);
      if (isLoad || entry.isProgram()) entry = Entry.allIn(loadClasses()).get(chosen);
      if (isLoad) replies.println("{}");
    }
  }
}
