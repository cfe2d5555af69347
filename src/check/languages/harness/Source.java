package hotpotatobuild;

import java.net.URI;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;

/** A student's file as javac sees it. It may have any name, since course sites rename files. */
class Source extends SimpleJavaFileObject {
  static final String THREAD_SLEEP =
      "(?<![\\w.])(java\\.lang\\.)?Thread(\\.currentThread\\(\\))?\\.sleep\\b";
  static final String UNIT_SLEEP = "(?<![\\w.])([\\w.]*(SECONDS|MINUTES))\\.sleep\\(";

  final String path;
  final String code;

  Source(String path, String code) {
    super(URI.create("source:///Source.java"), Kind.SOURCE);
    this.path = path;
    this.code = code;
  }

  /** The copy that is compiled. Every line keeps its number. */
  Source rewritten() {
    // LeetCode supplies these to a `class Solution`.
    boolean isSnippet = code.contains("class Solution") && !code.contains("import java.");
    String imports = "import java.util.*; import java.util.stream.*; ";
    String text = code.replace("\uFEFF", "");
    if (isSnippet) text = text.replaceFirst("(?s)^(.*?(?m:^)package [\\w.]+;)?", "$0" + imports);
    text = text.replaceAll(THREAD_SLEEP, "hotpotatocheck.Pauses.sleep");
    text = text.replaceAll(UNIT_SLEEP, "hotpotatocheck.Pauses.sleep($1, ");
    text = text.replaceAll(usual("lang", "System\\.exit"), "hotpotatocheck.Pauses.exit");
    return new Source(path, withChanceFixed(text));
  }

  /** A pattern for a name of the library, with its package or without. */
  static String usual(String part, String name) {
    return "(?<![\\w.])(?:java\\." + part + "\\.)?" + name + "\\b";
  }

  /** See Chance.java. */
  String withChanceFixed(String text) {
    String chance = "hotpotatocheck.Chance.";
    text = text.replaceAll(usual("lang", "Math\\.random"), chance + "random");
    text = text.replaceAll(usual("lang", "System\\.(currentTimeMillis|nanoTime)"), chance + "$1");
    text = text.replaceAll("(?<!import )" + usual("util\\.concurrent", "ThreadLocalRandom"), chance + "Local");
    text = text.replaceAll("new " + usual("security", "SecureRandom") + "\\(\\)", "new " + chance + "Secure()");
    boolean hasRandom = code.matches("(?s).*java\\.util\\.(Random|\\*).*") && !declaresType("Random");
    String unseeded = "(new\\s+" + usual("util", "(?:Splittable)?Random") + "\\s*\\()(?=\\s*\\))";
    return hasRandom ? text.replaceAll(unseeded, "$1" + chance + "seed()") : text;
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

  @Override
  public CharSequence getCharContent(boolean ignoresErrors) {
    return code;
  }

  /** Whether it has methods outside any class, as only JDK 25 and later allow. */
  boolean isCompact() {
    return code.matches("(?s)(?!.*\\bclass\\b).*\\bvoid main\\(.*");
  }

  /** Whether it holds the edits of edits/printer.hpp. */
  boolean isEdited() {
    return code.contains("hotpotatocheck.Edits.");
  }

  boolean declaresType(String name) {
    return code.matches("(?s).*\\b(class|interface|enum|record)\\s+" + name + "\\b.*");
  }
}
