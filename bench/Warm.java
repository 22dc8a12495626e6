import java.io.*;
import java.lang.reflect.Method;
import java.util.Arrays;

/**
 * Runs Main many times on the input in the first argument, with its classes loaded once so that
 * they stay compiled. Prints the median milliseconds, less those of Main.read, then the answer.
 */
public class Warm {
  static final long WARM_NANOS = 1_500_000_000L;
  static final int RUNS = 21;
  static final ByteArrayOutputStream output = new ByteArrayOutputStream();

  static long once(byte[] input, Method method, Object[] arguments) throws Exception {
    System.setIn(new ByteArrayInputStream(input));
    output.reset();
    long start = System.nanoTime();
    method.invoke(null, arguments);
    return System.nanoTime() - start;
  }

  static double median(byte[] input, Method method, Object... arguments) throws Exception {
    method.setAccessible(true);
    for (long spent = 0; spent < WARM_NANOS; ) spent += once(input, method, arguments);
    long[] times = new long[RUNS];
    for (int i = 0; i < RUNS; i++) times[i] = once(input, method, arguments);
    Arrays.sort(times);
    return times[RUNS / 2] / 1e6;
  }

  public static void main(String[] args) throws Exception {
    byte[] input = args[0].getBytes();
    PrintStream host = System.out;
    System.setOut(new PrintStream(output, true));
    Class<?> program = Class.forName("Main");
    double reading = median(input, program.getDeclaredMethod("read"));
    double whole = median(input, program.getMethod("main", String[].class), (Object) new String[0]);
    host.println(whole - reading);
    host.print(output);
  }
}
