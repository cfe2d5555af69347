package hotpotatocheck;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * Source.java sends a submission's calls of sleep here. A pause for effect takes no time, but a
 * clock in the background still ticks at its own pace.
 */
public final class Pauses {
  private static final TimeUnit STEP = TimeUnit.MILLISECONDS;
  private static final Thread MAIN = mainThread();

  /** The property that counts the calls. */
  static final String RUN = "hotpotato.run";

  /** An Error, so that `catch (Exception e)` lets it through. */
  static class Exit extends Error {
    private static final long serialVersionUID = 1;
  }

  /** In place of System.exit, after which the next run would need a new machine. */
  public static void exit(int status) {
    throw new Exit();
  }

  private static Thread mainThread() {
    Thread[] threads = new Thread[Thread.activeCount() + 1];
    Thread.enumerate(threads);
    for (Thread thread : threads) {
      if (thread != null && thread.getName().equals("main")) return thread;
    }
    return null;
  }

  public static void sleep(long milliseconds) throws InterruptedException {
    if (Thread.currentThread() == MAIN) {
      Chance.skip(milliseconds);
      return;
    }
    String run = System.getProperty(RUN);
    for (long slept = 0; slept < milliseconds; slept += 5) {
      STEP.sleep(5);
      if (!Objects.equals(run, System.getProperty(RUN))) exit(0); // Its program is over.
      // The main thread counts as runnable while it reads, but not while it waits for this one.
      if (MAIN == null || MAIN.getState() != Thread.State.RUNNABLE) return;
    }
  }

  public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
    sleep(milliseconds);
  }

  public static void sleep(Duration time) throws InterruptedException {
    sleep(time.toMillis());
  }

  public static void sleep(TimeUnit unit, long time) throws InterruptedException {
    sleep(unit.toMillis(time));
  }
}
