package hotpotatobuild;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import javax.tools.*;

/**
 * Compiles one submission after another, for languages/java_compiler.cpp. It runs none of their
 * code, and shows javac nothing but the job's own sources, our classes and the course's jars.
 *
 * <p>A request is a line that names a folder. The file `sources` there has a path on each line, and
 * the files `0`, `1` and so on have their code. The classes go into `classes`, with an `index`.
 */
public class Compiler {
  // Inline concatenation spares each program the start of the method handles' machinery.
  static final List<String> OPTIONS =
      List.of("-proc:none", "-nowarn", "-parameters", "-XDstringConcat=inline", "-Xmaxerrs", "10000");

  final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  final StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);

  /** For the job in hand, each line of an edited source that does not compile. */
  final List<String> refused = new ArrayList<>();

  Compiler(List<File> classPath) throws IOException {
    files.setLocation(StandardLocation.CLASS_PATH, classPath);
    files.setLocation(StandardLocation.SOURCE_PATH, List.of());
    files.setLocation(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of()); // Plugins too.
  }

  /** One run of javac. It gives the first error of each file, and adds a line for each class. */
  Collection<CompileError> runJavac(List<Source> sources, List<String> classes) {
    JavaFileManager noting =
        new ForwardingJavaFileManager<>(files) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location place, String name, JavaFileObject.Kind kind, FileObject source)
              throws IOException {
            classes.add("class\t" + name + "\t" + source.getName());
            return super.getJavaFileForOutput(place, name, kind, null);
          }

          @Override
          public boolean contains(Location place, FileObject file) throws IOException {
            return file instanceof Source || super.contains(place, file);
          }
        };
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    boolean hasWorked = javac.getTask(null, noting, messages, OPTIONS, null, sources).call();
    Map<Source, CompileError> errors = new LinkedHashMap<>();
    for (Diagnostic<? extends JavaFileObject> message : messages.getDiagnostics()) {
      if (message.getKind() != Diagnostic.Kind.ERROR) continue;
      CompileError error = new CompileError(message);
      errors.putIfAbsent(error.source, error);
      if (error.source != null && error.source.isEdited()) {
        refused.add("refused\t" + error.source.path + "\t" + message.getLineNumber());
      }
    }
    if (!hasWorked && errors.isEmpty()) throw new IllegalStateException("javac gave up");
    return errors.values();
  }

  /** Leaves out files that do not compile, such as tests that need JUnit, and gives the index. */
  List<String> compile(List<Source> sources) {
    List<String> index = new ArrayList<>();
    index.add("version\tJDK " + System.getProperty("java.version"));
    List<Source> leftOut = new ArrayList<>();
    while (!sources.isEmpty()) {
      List<String> classes = new ArrayList<>();
      refused.clear();
      Collection<CompileError> errors = runJavac(sources, classes);
      if (!refused.isEmpty()) return refused;
      if (errors.isEmpty()) index.addAll(classes);
      List<Source> broken = new ArrayList<>();
      for (CompileError error : errors) {
        if (!followsFrom(leftOut, error)) index.add(error.indexLine());
        broken.add(error.source);
      }
      if (!sources.removeAll(broken)) break;
      leftOut.addAll(broken);
    }
    return index;
  }

  /** A file that uses a broken one is not at fault itself. */
  static boolean followsFrom(List<Source> leftOut, CompileError error) {
    String name = error.unknownName();
    for (Source source : leftOut) {
      if (!name.isEmpty() && source.declaresType(name)) return true;
    }
    return false;
  }

  void doJob(Path job) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (String path : Files.readAllLines(job.resolve("sources"))) {
      byte[] code = Files.readAllBytes(job.resolve(String.valueOf(sources.size())));
      sources.add(new Source(path, new String(code, StandardCharsets.UTF_8)).rewritten());
    }
    Path output = Files.createDirectory(job.resolve("classes"));
    files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(output.toFile()));
    String index = String.join("\n", compile(Steps.addTo(sources, javac, files))) + "\n";
    Files.write(output.resolve("index"), index.getBytes(StandardCharsets.UTF_8));
  }

  /** The course's jars are in the folder `jars`, beside our own classes' folder. */
  public static void serve(Path ours) throws IOException {
    File[] jars = ours.resolveSibling("jars").toFile().listFiles();
    Arrays.sort(jars);
    List<File> classPath = new ArrayList<>(List.of(jars));
    classPath.add(0, ours.toFile());
    Compiler compiler = new Compiler(classPath);
    BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/3", StandardCharsets.UTF_8));
    OutputStream replies = new FileOutputStream("/dev/fd/4");
    for (String job = requests.readLine(); job != null; job = requests.readLine()) {
      compiler.doJob(Path.of(job));
      replies.write('\n');
    }
  }
}
