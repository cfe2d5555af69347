import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/**
 * Compiles our own classes, and then runs Compiler.java in the same process, where javac is by
 * then warm: java Launcher.java OUTPUT FILE...
 */
class Launcher {
  public static void main(String[] words) throws Exception {
    List<String> arguments = new ArrayList<>();
    arguments.addAll(List.of("-proc:none", "-encoding", "UTF-8", "-XDstringConcat=inline"));
    arguments.addAll(List.of("-cp", words[0], "-d"));
    arguments.addAll(List.of(words));
    int status = ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(new String[0]));
    if (status != 0) System.exit(status);
    ClassLoader loader = new URLClassLoader(new URL[] {Path.of(words[0]).toUri().toURL()});
    Class<?> compiler = loader.loadClass("hotpotatobuild.Compiler");
    compiler.getMethod("serve", Path.class).invoke(null, Path.of(words[0]));
  }
}
