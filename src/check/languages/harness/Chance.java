package hotpotatocheck;

import java.security.SecureRandom;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * Source.java sends a submission's uses of chance and of the clock here, so that the same seed gives
 * the same run. The seed comes in a property, since each run loads this class anew.
 */
public final class Chance {
  static final String SEED = "hotpotato.seed";

  private static String seed;
  private static SplittableRandom source;
  private static long milliseconds;

  private static synchronized void followSeed() {
    String wanted = System.getProperty(SEED, "0");
    if (wanted.equals(seed)) return;
    seed = wanted;
    source = new SplittableRandom(Long.parseLong(seed));
    milliseconds = 1_000_000_000_000L + source.nextLong(1_000_000_000_000L);
  }

  public static synchronized long seed() {
    followSeed();
    return source.nextLong();
  }

  public static double random() {
    return (seed() >>> 11) * 0x1p-53;
  }

  /** The clock moves on at each look, so that a loop which waits for it ends. */
  public static long currentTimeMillis() {
    return skip(1);
  }

  public static long nanoTime() {
    return skip(1) * 1_000_003;
  }

  static synchronized long skip(long time) {
    followSeed();
    milliseconds += time;
    return milliseconds;
  }

  /** In place of ThreadLocalRandom, which had ranges before Random did. */
  public static class Local extends Random {
    private static final long serialVersionUID = 1;

    Local() {
      super(seed());
    }

    public static Local current() {
      return new Local();
    }

    public int nextInt(int least, int end) {
      return least + nextInt(end - least);
    }
  }

  public static class Secure extends SecureRandom {
    private static final long serialVersionUID = 1;

    @Override
    public void nextBytes(byte[] bytes) {
      new Local().nextBytes(bytes);
    }
  }
}
