package hotpotatocheck;

/**
 * Steps.java puts a call of `take` before each statement. Each run loads this class anew, so it
 * finds the harness's recorder among the system's properties.
 */
public final class Step {
  static final String RECORDER = "hotpotato.recorder";
  private static final Runnable recorder = (Runnable) System.getProperties().get(RECORDER);

  public static void take() {
    if (recorder != null) recorder.run();
  }
}
