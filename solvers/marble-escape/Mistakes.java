import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;

/** Main with one part written wrongly. Run it as: java Mistakes red-first */
public class Mistakes {
  static class RedFirst extends Main {
    // region: red-first
    static int search(String cells, int M) {
      int red = cells.indexOf('R');
      int blue = cells.indexOf('B');
      Queue<int[]> queue = new ArrayDeque<>();
      Set<Integer> seen = new HashSet<>();
      queue.add(new int[] {red, blue, 0});
      seen.add(key(red, blue));
      while (!queue.isEmpty()) {
        int[] state = queue.poll();
        int tilts = state[2];
        if (!canTilt(tilts)) {
          break;
        }
        for (int delta : deltas(M)) {
          int[] next = tilt(cells, state[0], state[1], delta);
          int r = next[0], b = next[1];
          if (cells.charAt(r) == 'O') {
            return tilts + 1;
          }
          if (cells.charAt(b) == 'O') {
            continue;
          }
          if (seen.contains(key(r, b))) {
            continue;
          }
          seen.add(key(r, b));
          queue.add(new int[] {r, b, tilts + 1});
        }
      }
      return -1;
    }
    // endregion
  }

  static class BackOutOfHole extends Main {
    // region: back-out-of-hole
    static int[] tilt(
        String cells, int red, int blue, int delta) {
      int r = roll(cells, red, delta);
      int b = roll(cells, blue, delta);
      if (r == b) {
        if (Math.abs(r - red) > Math.abs(b - blue)) {
          r -= delta;
        } else {
          b -= delta;
        }
      }
      return new int[] {r, b};
    }
    // endregion
  }

  static class SharedCell extends Main {
    // region: shared-cell
    static int[] tilt(
        String cells, int red, int blue, int delta) {
      int r = roll(cells, red, delta);
      int b = roll(cells, blue, delta);
      return new int[] {r, b};
    }
    // endregion
  }

  static class LettersBlock extends Main {
    // region: letters-block
    // Where a marble would end if it were alone.
    static int roll(String cells, int at, int delta) {
      while (cells.charAt(at) != 'O'
          && ".O".indexOf(cells.charAt(at + delta)) >= 0) {
        at += delta;
      }
      return at;
    }
    // endregion

    static int[] tilt(
        String cells, int red, int blue, int delta) {
      int r = roll(cells, red, delta);
      int b = roll(cells, blue, delta);
      if (r == b && cells.charAt(r) != 'O') {
        if (Math.abs(r - red) > Math.abs(b - blue)) {
          r -= delta;
        } else {
          b -= delta;
        }
      }
      return new int[] {r, b};
    }
  }

  static class RedOnly extends Main {
    // region: red-only
    // A board has at most 100 cells.
    static int key(int red, int blue) {
      return red;
    }
    // endregion
  }

  static class GivesUp extends Main {
    // region: gives-up
    static int search(String cells, int M) {
      int red = cells.indexOf('R');
      int blue = cells.indexOf('B');
      Queue<int[]> queue = new ArrayDeque<>();
      Set<Integer> seen = new HashSet<>();
      queue.add(new int[] {red, blue, 0});
      seen.add(key(red, blue));
      while (!queue.isEmpty()) {
        int[] state = queue.poll();
        int tilts = state[2];
        if (!canTilt(tilts)) {
          break;
        }
        for (int delta : deltas(M)) {
          int[] next = tilt(cells, state[0], state[1], delta);
          int r = next[0], b = next[1];
          if (cells.charAt(b) == 'O') {
            return -1;
          }
          if (cells.charAt(r) == 'O') {
            return tilts + 1;
          }
          if (seen.contains(key(r, b))) {
            continue;
          }
          seen.add(key(r, b));
          queue.add(new int[] {r, b, tilts + 1});
        }
      }
      return -1;
    }
    // endregion
  }

  static class ElevenTilts extends Main {
    // region: eleven-tilts
    static boolean canTilt(int tilts) {
      return tilts <= 10;
    }
    // endregion
  }

  static class NineTilts extends Main {
    // region: nine-tilts
    static boolean canTilt(int tilts) {
      return tilts + 1 < 10;
    }
    // endregion
  }

  interface Tilt {
    int[] apply(String cells, int red, int blue, int delta);
  }

  /** The search, with any parts. */
  static int search(String cells, int M, Tilt tilt, IntBinaryOperator key, IntPredicate canTilt) {
    int red = cells.indexOf('R');
    int blue = cells.indexOf('B');
    Queue<int[]> queue = new ArrayDeque<>();
    Set<Integer> seen = new HashSet<>();
    queue.add(new int[] {red, blue, 0});
    seen.add(key.applyAsInt(red, blue));
    while (!queue.isEmpty()) {
      int[] state = queue.poll();
      int tilts = state[2];
      if (!canTilt.test(tilts)) {
        break;
      }
      for (int delta : Main.deltas(M)) {
        int[] next = tilt.apply(cells, state[0], state[1], delta);
        int r = next[0], b = next[1];
        if (cells.charAt(b) == 'O') {
          continue;
        }
        if (cells.charAt(r) == 'O') {
          return tilts + 1;
        }
        if (seen.contains(key.applyAsInt(r, b))) {
          continue;
        }
        seen.add(key.applyAsInt(r, b));
        queue.add(new int[] {r, b, tilts + 1});
      }
    }
    return -1;
  }

  static int run(String name, String cells, int M) {
    switch (name) {
      case "red-first":
        return RedFirst.search(cells, M);
      case "back-out-of-hole":
        return search(cells, M, BackOutOfHole::tilt, Main::key, Main::canTilt);
      case "shared-cell":
        return search(cells, M, SharedCell::tilt, Main::key, Main::canTilt);
      case "letters-block":
        return search(cells, M, LettersBlock::tilt, Main::key, Main::canTilt);
      case "red-only":
        return search(cells, M, Main::tilt, RedOnly::key, Main::canTilt);
      case "gives-up":
        return GivesUp.search(cells, M);
      case "eleven-tilts":
        return search(cells, M, Main::tilt, Main::key, ElevenTilts::canTilt);
      case "nine-tilts":
        return search(cells, M, Main::tilt, Main::key, NineTilts::canTilt);
      default:
        throw new IllegalArgumentException("No mistake is named " + name);
    }
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int N = in.nextInt();
    int M = in.nextInt();
    String cells = "";
    for (int row = 0; row < N; row++) cells += in.next();
    System.out.println(run(args[0], cells, M));
  }
}
