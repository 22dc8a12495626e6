import java.util.Scanner;

public class Main {
  // region: slide
  static void slide(int[] line) {
    int pointer = 0;
    // step: start
    for (int i = 1; i < line.length; i++) {
      int tile = line[i];
      line[i] = 0;
      // step: lift
      if (tile == 0) {
        // step: skip
        continue;
      }
      if (line[pointer] == 0) {
        line[pointer] = tile;
        // step: shift
      } else if (line[pointer] == tile) {
        line[pointer] *= 2;
        pointer++;
        // step: merge
      } else {
        pointer++;
        line[pointer] = tile;
        // step: place
      }
    }
  }
  // endregion

  // region: directions
  // Up, down, left, right: the step away from the wall.
  static final int[] DR = {1, -1, 0, 0};
  static final int[] DC = {0, 0, 1, -1};
  // endregion

  // region: move
  static void move(int[][] board, int direction) {
    int n = board.length;
    int dr = DR[direction];
    int dc = DC[direction];
    int wall = dr + dc > 0 ? 0 : n - 1;
    int[] line = new int[n];
    for (int k = 0; k < n; k++) {
      int r = dr == 0 ? k : wall;
      int c = dc == 0 ? k : wall;
      for (int j = 0; j < n; j++) {
        line[j] = board[r + j * dr][c + j * dc];
      }
      // step: read
      slide(line);
      // step: slid
      for (int j = 0; j < n; j++) {
        board[r + j * dr][c + j * dc] = line[j];
      }
      // step: write
    }
  }
  // endregion

  // region: copy
  static int[][] copy(int[][] board) {
    int[][] next = new int[board.length][];
    for (int r = 0; r < board.length; r++) {
      next[r] = board[r].clone();
    }
    return next;
  }
  // endregion

  static int largest(int[][] board) {
    int best = 0;
    for (int[] row : board) {
      for (int tile : row) best = Math.max(best, tile);
    }
    return best;
  }

  // region: search
  static int search(int[][] board, int depth) {
    // step: call
    if (depth == 5) {
      int tile = largest(board);
      // step: leaf
      return tile;
    }
    int best = 0;
    for (int direction = 0; direction < 4; direction++) {
      int[][] next = copy(board);
      // step: copied
      move(next, direction);
      // step: moved
      best = Math.max(best, search(next, depth + 1));
    }
    return best;
  }
  // endregion

  static int[][] read() {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int[][] board = new int[n][n];
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) board[r][c] = in.nextInt();
    }
    return board;
  }

  public static void main(String[] args) {
    System.out.println(search(read(), 0));
  }
}
