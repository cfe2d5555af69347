package hotpotatobuild;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.util.*;
import javax.lang.model.element.Modifier;
import javax.tools.*;

/** Puts a call of Step.take before each statement of a source. Every line keeps its number. */
class Steps extends TreeScanner<Void, Void> {
  static final String STEP = "hotpotatocheck.Step.take();";

  final CompilationUnitTree unit;
  final SourcePositions positions;
  final Source source;
  final TreeMap<Long, String> additions = new TreeMap<>();

  Steps(CompilationUnitTree unit, SourcePositions positions, Source source) {
    this.unit = unit;
    this.positions = positions;
    this.source = source;
  }

  /** A source that cannot be parsed is left as it is, so that its error reads as it should. */
  static List<Source> addTo(List<Source> sources, JavaCompiler javac, JavaFileManager files)
      throws IOException {
    List<Source> stepped = new ArrayList<>(sources);
    // Nobody watches the edits, and their methods are near the greatest size as they are.
    if (sources.isEmpty() || sources.stream().anyMatch(Source::isEdited)) return stepped;
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    JavacTask task = (JavacTask) javac.getTask(null, files, messages, Compiler.OPTIONS, null, sources);
    int at = 0;
    for (CompilationUnitTree unit : task.parse()) {
      Steps steps = new Steps(unit, Trees.instance(task).getSourcePositions(), sources.get(at));
      boolean isParsed = true;
      for (Diagnostic<?> message : messages.getDiagnostics()) {
        if (message.getSource() == steps.source) isParsed = false;
      }
      if (isParsed) stepped.set(at, steps.stepped());
      at++;
    }
    return stepped;
  }

  Source stepped() {
    scan(unit, null);
    StringBuilder code = new StringBuilder(source.code);
    for (Map.Entry<Long, String> addition : additions.descendingMap().entrySet()) {
      code.insert(addition.getKey().intValue(), addition.getValue());
    }
    return new Source(source.path, code.toString());
  }

  void add(long position, String text) {
    if (position >= 0) additions.put(position, additions.getOrDefault(position, "") + text);
  }

  void addBeforeEach(List<? extends StatementTree> statements) {
    long last = -1; // In `int a, b;` two statements begin in one place.
    for (StatementTree statement : statements) {
      long start = positions.getStartPosition(unit, statement);
      if (start > last && !callsConstructor(statement)) add(start, STEP);
      last = start;
    }
  }

  /** Nothing may come before `super(...)` or `this(...)`. */
  static boolean callsConstructor(StatementTree statement) {
    if (!(statement instanceof ExpressionStatementTree)) return false;
    Tree call = ((ExpressionStatementTree) statement).getExpression();
    if (!(call instanceof MethodInvocationTree)) return false;
    String callee = ((MethodInvocationTree) call).getMethodSelect().toString();
    return callee.equals("this") || callee.equals("super") || callee.endsWith(".super");
  }

  static StatementTree bodyOfLoop(Tree tree) {
    if (tree instanceof WhileLoopTree) return ((WhileLoopTree) tree).getStatement();
    if (tree instanceof DoWhileLoopTree) return ((DoWhileLoopTree) tree).getStatement();
    if (tree instanceof ForLoopTree) return ((ForLoopTree) tree).getStatement();
    return tree instanceof EnhancedForLoopTree ? ((EnhancedForLoopTree) tree).getStatement() : null;
  }

  /** To read a static field would start its class, so the class takes a step when it starts. */
  void addToStart(ClassTree type) {
    boolean isTop = unit.getTypeDecls().contains(type) && !source.isCompact();
    if (!isTop && !type.getModifiers().getFlags().contains(Modifier.STATIC)) return;
    for (Tree member : type.getMembers()) {
      if (!(member instanceof VariableTree)) continue;
      if (!((VariableTree) member).getModifiers().getFlags().contains(Modifier.STATIC)) continue;
      add(positions.getStartPosition(unit, member), "static {" + STEP + "}");
      return;
    }
  }

  @Override
  public Void scan(Tree tree, Void nothing) {
    if (tree == null) return null;
    if (tree instanceof BlockTree) addBeforeEach(((BlockTree) tree).getStatements());
    if (tree.getKind() == Tree.Kind.CLASS) addToStart((ClassTree) tree);
    StatementTree body = bodyOfLoop(tree);
    if (body instanceof BlockTree && ((BlockTree) body).getStatements().isEmpty()) {
      add(positions.getStartPosition(unit, body) + 1, STEP);
    } else if (body != null && !(body instanceof BlockTree)) {
      add(positions.getStartPosition(unit, body), "{" + STEP);
      // The next statement may begin just where this one ends.
      long end = positions.getEndPosition(unit, body);
      additions.put(end, "}" + additions.getOrDefault(end, ""));
    }
    return super.scan(tree, nothing);
  }
}
