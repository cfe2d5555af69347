package hotpotatocheck;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Source.java sends a submission's calls of sleep here. A pause for effect takes no time, but a
 * clock in the background still ticks at its own pace.
 */
public final class Pauses {
  private static final TimeUnit STEP = TimeUnit.MILLISECONDS;
  private static final Thread MAIN = mainThread();

  private static Thread mainThread() {
    Thread[] threads = new Thread[Thread.activeCount() + 1];
    Thread.enumerate(threads);
    for (Thread thread : threads) {
      if (thread != null && thread.getName().equals("main")) return thread;
    }
    return null;
  }

  public static void sleep(long milliseconds) throws InterruptedException {
    if (Thread.currentThread() == MAIN) return;
    for (long slept = 0; slept < milliseconds; slept += 5) {
      STEP.sleep(5);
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
