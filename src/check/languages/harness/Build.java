import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.*;

/**
 * Compiles a Java submission for `hotpotato check`: java Build.java OUTPUT FILE...
 *
 * <p>Unlike javac it lets a file have any name, since course sites rename what is handed in, and it
 * leaves out files that do not compile, such as tests that need JUnit. It prints an index, with a
 * line for each class and for each such file.
 */
class Build {
  static final String THREAD_SLEEP =
      "(?<![\\w.])(java\\.lang\\.)?Thread(\\.currentThread\\(\\))?\\.sleep\\b";
  static final String UNIT_SLEEP = "(?<![\\w.])([\\w.]*(SECONDS|MINUTES))\\.sleep\\(";

  static class Source extends SimpleJavaFileObject {
    final String path;

    Source(String path) {
      super(URI.create("source:///Source.java"), Kind.SOURCE);
      this.path = path;
    }

    @Override
    public String getName() {
      return path;
    }

    /** A source with no class of its own is given one with its file's name, which must suit. */
    @Override
    public URI toUri() {
      String stem = Path.of(path).getFileName().toString().replaceFirst("\\.[^.]*$", "");
      return Path.of(stem.replaceAll("^\\d|[^\\p{L}\\d_]", "_") + ".java").toUri();
    }

    @Override
    public boolean isNameCompatible(String name, Kind kind) {
      return !name.endsWith("-info");
    }

    /** Its calls of sleep go to Pauses.java. */
    @Override
    public CharSequence getCharContent(boolean ignoresErrors) throws IOException {
      String code = new String(Files.readAllBytes(Path.of(path)), StandardCharsets.UTF_8);
      // LeetCode supplies these to a `class Solution`. They go on line 1, to keep the numbers.
      boolean isSnippet = code.contains("class Solution") && !code.contains("import java.");
      String imports = "import java.util.*; import java.util.stream.*; ";
      return code.replace("\uFEFF", "")
          .replaceFirst("(?s)^(.*?(?m:^)package [\\w.]+;)?", isSnippet ? "$0" + imports : "$0")
          .replaceAll(THREAD_SLEEP, "hotpotatocheck.Pauses.sleep")
          .replaceAll(UNIT_SLEEP, "hotpotatocheck.Pauses.sleep($1, ");
    }

    /** Whether it has methods outside any class, as only JDK 25 and later allow. */
    boolean isCompact() throws IOException {
      return getCharContent(true).toString().matches("(?s)(?!.*\\bclass\\b).*\\bvoid main\\(.*");
    }
  }

  /** The oldest JDK on which this error is surely the student's. */
  static int jdkToJudge(JavaFileObject source, String error) throws IOException {
    if (source instanceof Source && ((Source) source).isCompact()) return 25;
    if (error.matches(".*method \\w+(First|Last)\\(.* java\\.util\\.(Array)?List\\b.*")) return 21;
    return 17; // To an older one, a record or a text block looks like any other slip.
  }

  static final Pattern UNKNOWN_NAME =
      Pattern.compile("(?<=symbol: class |symbol: variable )\\w+|\\w+(?= is abstract; cannot)");

  /** Its word in report/error.hpp. */
  static String causeOf(String code) {
    if (code.matches("compiler.err.(doesnt.exist|cant.access)")) return "missing";
    if (code.matches(".*(preview.feature|not.supported.in.source).*")) return "newer_version";
    if (code.matches(".*(package.not.visible|not.def.access.package).*")) return "other_compiler";
    if (code.matches(".*(cant.resolve|abstract.cant.be.instantiated).*")) return "unknown_name";
    return "does_not_compile";
  }

  /** Adds to the index, and returns the files that have errors. */
  static List<JavaFileObject> compile(List<Source> sources, String output, List<String> index)
      throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    List<String> classes = new ArrayList<>();
    JavaFileManager files =
        new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location place, String name, JavaFileObject.Kind kind, FileObject source)
              throws IOException {
            boolean isOurs = name.startsWith("hotpotatocheck.");
            if (!isOurs) classes.add("class\t" + name + "\t" + source.getName());
            return super.getJavaFileForOutput(place, name, kind, null);
          }
        };
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    List<String> options =
        List.of("-d", output, "-cp", output, "-proc:none", "-nowarn", "-parameters");
    compiler.getTask(null, files, messages, options, null, sources).call();

    List<JavaFileObject> broken = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> message : messages.getDiagnostics()) {
      JavaFileObject source = message.getSource();
      if (message.getKind() != Diagnostic.Kind.ERROR || broken.contains(source)) continue;
      broken.add(source);
      String words = message.getMessage(Locale.ROOT).replaceAll("\\s+", " ");
      String place = source == null ? "" : source.getName() + ":" + message.getLineNumber();
      int needed = jdkToJudge(source, words);
      boolean isTooOld = Runtime.version().feature() < needed;
      if (isTooOld) words += " (it may need JDK " + needed + ")";
      boolean isTwice = message.getCode().equals("compiler.err.duplicate.class");
      String cause = isTooOld ? "newer_version" : causeOf(message.getCode());
      if (source == null) cause = "not_loaded";
      Matcher unknown = UNKNOWN_NAME.matcher(words);
      String name = unknown.find() ? unknown.group() : "";
      index.add(String.join("\t", isTwice ? "twice" : "broken", words, place, cause, name));
    }
    if (broken.isEmpty()) index.addAll(classes);
    return broken;
  }

  public static void main(String[] words) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (String path : List.of(words).subList(1, words.length)) sources.add(new Source(path));
    List<String> index = new ArrayList<>();
    index.add("version\tJDK " + System.getProperty("java.version"));
    boolean leftSomeOut = true;
    while (leftSomeOut) leftSomeOut = sources.removeAll(compile(sources, words[0], index));
    System.out.write((String.join("\n", index) + "\n").getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }
}
