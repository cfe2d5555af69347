package hotpotatobuild;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** One of javac's errors, and its cause. The causes are listed in report/error.hpp. */
class CompileError {
  static final Pattern UNKNOWN_NAME =
      Pattern.compile("(?<=symbol: class |symbol: variable )\\w+|\\w+(?= is abstract; cannot)");

  final Source source; // Null if the error is in none of the student's files.
  final long line;
  final String code;
  final String message;

  CompileError(Diagnostic<? extends JavaFileObject> error) {
    source = error.getSource() instanceof Source ? (Source) error.getSource() : null;
    line = error.getLineNumber();
    code = error.getCode();
    message = error.getMessage(Locale.ROOT).replaceAll("\\s+", " ");
  }

  String unknownName() {
    Matcher name = UNKNOWN_NAME.matcher(message);
    return name.find() ? name.group() : "";
  }

  /** The oldest JDK on which this error is surely the student's. */
  int jdkToJudge() {
    if (source != null && source.isCompact()) return 25;
    if (message.matches(".*method \\w+(First|Last)\\(.* java\\.util\\.(Array)?List\\b.*")) return 21;
    return 17; // To an older one, a record or a text block looks like any other mistake.
  }

  boolean needsNewerJdk() {
    return Runtime.version().feature() < jdkToJudge();
  }

  String cause() {
    if (source == null) return "not_loaded";
    if (needsNewerJdk() || code.matches(".*(preview.feature|not.supported.in.source).*")) {
      return "newer_version";
    }
    if (code.matches(".*(doesnt.exist|cant.access)")) return "missing";
    if (code.endsWith("package.not.visible")) return "other_compiler";
    return unknownName().isEmpty() ? "does_not_compile" : "unknown_name";
  }

  String indexLine() {
    String kind = code.endsWith("duplicate.class") ? "twice" : "broken";
    String hint = needsNewerJdk() ? " (it may need JDK " + jdkToJudge() + ")" : "";
    String place = source == null ? "" : source.path + ":" + line;
    return String.join("\t", kind, message + hint, place, cause(), unknownName());
  }
}
