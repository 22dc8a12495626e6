import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Runs one program on many inputs in one JVM, since starting a JVM costs far more than most runs.
 * Arguments: class folder, class name, the program's own arguments. Each line read is an input in
 * base64; each line written is "@run STATUS STDOUT STDERR", the last two in base64.
 */
public class Batch {
  static final int OUTPUT_LIMIT = 16 << 20;
  static final long STACK_BYTES = 256L << 20;
  static final PrintStream host = System.out;
  static volatile Capture out, err;

  static class Capture extends ByteArrayOutputStream {
    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
      if (count + length > OUTPUT_LIMIT) throw new Error("Printed more than 16 MB");
      super.write(bytes, from, length);
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    String encoded() {
      return Base64.getEncoder().encodeToString(toByteArray());
    }
  }

  static synchronized void report(String status) {
    if (out == null) return;
    host.println("@run " + status + " " + out.encoded() + " " + err.encoded());
    host.flush();
    out = null;
  }

  public static void main(String[] args) throws Exception {
    URL[] classes = {new File(args[0]).toURI().toURL()};
    BufferedReader inputs = new BufferedReader(new InputStreamReader(System.in));
    // System.exit cannot be refused: hand over the output, and the host starts another JVM.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> report("exited")));
    host.println("@ready");
    for (String line; (line = inputs.readLine()) != null; ) {
      System.setIn(new ByteArrayInputStream(Base64.getDecoder().decode(line)));
      System.setErr(new PrintStream(err = new Capture(), true, StandardCharsets.UTF_8));
      System.setOut(new PrintStream(out = new Capture(), true, StandardCharsets.UTF_8));
      // A new loader gives new static fields.
      try (URLClassLoader loader = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
        report(run(loader, args[1], Arrays.copyOfRange(args, 2, args.length)));
      }
    }
    System.exit(0);
  }

  static String run(ClassLoader loader, String name, String[] args) throws InterruptedException {
    String[] status = {"finished"};
    ThreadGroup group = new ThreadGroup("program") {
      @Override
      public void uncaughtException(Thread thread, Throwable fault) {
        status[0] = "crashed";
        (fault instanceof InvocationTargetException ? fault.getCause() : fault).printStackTrace();
      }
    };
    Runnable program = () -> {
      try {
        Method main = loader.loadClass(name).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) args);
      } catch (ReflectiveOperationException fault) {
        group.uncaughtException(Thread.currentThread(), fault);
      }
    };
    new Thread(group, program, "main", STACK_BYTES).start();
    // Deep recursion is often moved to a thread of its own, which outlives main.
    for (boolean waited = true; waited; ) {
      waited = false;
      Thread[] threads = new Thread[group.activeCount() + 8];
      for (int i = group.enumerate(threads) - 1; i >= 0; i--) {
        if (threads[i].isDaemon()) continue;
        threads[i].join();
        waited = true;
      }
    }
    return status[0];
  }
}
