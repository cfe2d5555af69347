package hotpotatocheck;

/** What a source needs once it has edits in it: see edits/printer.hpp. */
public final class Edits {
  public static int chosen;
  private static long stepsLeft;

  /** An Error, so that `catch (Exception e)` lets it through. */
  private static final Error ENDLESS = new Error("it did not seem to end");

  /** The parent of the submission's loaders. It lends them this class, and nothing else of ours. */
  static final ClassLoader LENDER =
      new ClassLoader(ClassLoader.getPlatformClassLoader()) {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
          return name.equals(Edits.class.getName()) ? Edits.class : super.findClass(name);
        }
      };

  static void choose(String edit, String steps) {
    chosen = edit.isEmpty() ? 0 : Integer.parseInt(edit);
    stepsLeft = Long.parseLong(steps);
  }

  public static void step() {
    if (--stepsLeft < 0) throw ENDLESS;
  }
}
