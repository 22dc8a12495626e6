import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;

public class Main {
  // region: roll
  // Where a marble would end if it were alone.
  static int roll(String cells, int at, int delta) {
    while (cells.charAt(at) != 'O'
        && cells.charAt(at + delta) != '#') {
      at += delta;
    }
    return at;
  }
  // endregion

  // region: tilt
  static int[] tilt(
      String cells, int red, int blue, int delta) {
    int r = roll(cells, red, delta);
    // step: red
    int b = roll(cells, blue, delta);
    // step: blue
    if (r == b && cells.charAt(r) != 'O') {
      if (Math.abs(r - red) > Math.abs(b - blue)) {
        r -= delta;
        // step: redBack
      } else {
        b -= delta;
        // step: blueBack
      }
    }
    // step: rest
    return new int[] {r, b};
  }
  // endregion

  // region: key
  // A board has at most 100 cells.
  static int key(int red, int blue) {
    return red * 100 + blue;
  }
  // endregion

  // region: limit
  static boolean canTilt(int tilts) {
    return tilts < 10;
  }
  // endregion

  // Up, down, left, right, on a board of M columns.
  static int[] deltas(int M) {
    return new int[] {-M, M, -1, 1};
  }

  // region: search
  static int search(String cells, int M) {
    int red = cells.indexOf('R');
    int blue = cells.indexOf('B');
    Queue<int[]> queue = new ArrayDeque<>();
    Set<Integer> seen = new HashSet<>();
    queue.add(new int[] {red, blue, 0});
    seen.add(key(red, blue));
    // step: start
    while (!queue.isEmpty()) {
      int[] state = queue.poll();
      int tilts = state[2];
      // step: take
      if (!canTilt(tilts)) {
        // step: spent
        break;
      }
      for (int delta : deltas(M)) {
        int[] next = tilt(cells, state[0], state[1], delta);
        int r = next[0], b = next[1];
        if (cells.charAt(b) == 'O') {
          // step: lose
          continue;
        }
        if (cells.charAt(r) == 'O') {
          // step: win
          return tilts + 1;
        }
        if (seen.contains(key(r, b))) {
          // step: repeat
          continue;
        }
        seen.add(key(r, b));
        queue.add(new int[] {r, b, tilts + 1});
        // step: add
      }
    }
    // step: fail
    return -1;
  }
  // endregion

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int N = in.nextInt();
    int M = in.nextInt();
    String cells = "";
    for (int row = 0; row < N; row++) cells += in.next();
    System.out.println(search(cells, M));
  }
}
