import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** Main with one part swapped. Run it as: java Variants passes|shallow-copy|no-copy */
public class Variants {
  record Parts(Consumer<int[]> slide, UnaryOperator<int[][]> copy, ToIntFunction<int[][]> largest) {
    void move(int[][] board, int direction) {
      int n = board.length;
      int dr = Main.DR[direction];
      int dc = Main.DC[direction];
      int wall = dr + dc > 0 ? 0 : n - 1;
      int[] line = new int[n];
      for (int k = 0; k < n; k++) {
        int r = dr == 0 ? k : wall;
        int c = dc == 0 ? k : wall;
        for (int j = 0; j < n; j++) line[j] = board[r + j * dr][c + j * dc];
        slide.accept(line);
        for (int j = 0; j < n; j++) board[r + j * dr][c + j * dc] = line[j];
      }
    }

    int search(int[][] board, int depth) {
      if (depth == 5) return largest.applyAsInt(board);
      int best = 0;
      for (int direction = 0; direction < 4; direction++) {
        int[][] next = copy.apply(board);
        move(next, direction);
        best = Math.max(best, search(next, depth + 1));
      }
      return best;
    }
  }

  static void pack(int[] line) {
    int to = 0;
    for (int i = 0; i < line.length; i++) {
      int tile = line[i];
      line[i] = 0;
      if (tile != 0) line[to++] = tile;
    }
  }

  // region: passes
  static void slide(int[] line) {
    pack(line);
    for (int i = 1; i < line.length; i++) {
      if (line[i - 1] == line[i]) {
        line[i - 1] *= 2;
        line[i] = 0;
      }
    }
    pack(line);
  }
  // endregion

  static class Shallow {
    // region: shallow-copy
    static int[][] copy(int[][] board) {
      return board.clone();
    }
    // endregion
  }

  static class None {
    // region: no-copy
    static int[][] copy(int[][] board) {
      return board;
    }
    // endregion
  }

  public static void main(String[] args) {
    Parts parts = switch (args[0]) {
      case "passes" -> new Parts(Variants::slide, Main::copy, Main::largest);
      case "shallow-copy" -> new Parts(Main::slide, Shallow::copy, Main::largest);
      case "no-copy" -> new Parts(Main::slide, None::copy, Main::largest);
      default -> throw new IllegalArgumentException("No variant is named " + args[0]);
    };
    System.out.println(parts.search(Main.read(), 0));
  }
}
