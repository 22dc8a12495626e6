import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** Main with one part written wrongly. Run it as: java Mistakes merge-twice */
public class Mistakes {
  static final Set<String> seen = new HashSet<>();
  static int answer = 0;

  static class BoardNotRestored extends Main {
    // region: board-not-restored
    static int search(int[][] board, int depth) {
      // step: call
      if (depth == 5) {
        int tile = largest(board);
        return tile;
      }
      int best = 0;
      for (int direction = 0; direction < 4; direction++) {
        int[][] next = board;
        move(next, direction);
        best = Math.max(best, search(next, depth + 1));
      }
      return best;
    }
    // endregion
  }

  static class MergeTwice {
    // region: merge-twice
    static void slide(int[] line) {
      int pointer = 0;
      for (int i = 1; i < line.length; i++) {
        int tile = line[i];
        line[i] = 0;
        if (tile == 0) {
          continue;
        }
        if (line[pointer] == 0) {
          line[pointer] = tile;
        } else if (line[pointer] == tile) {
          line[pointer] *= 2;
        } else {
          pointer++;
          line[pointer] = tile;
        }
      }
    }
    // endregion
  }

  static class FarSideFirst extends Variants {
    // region: far-side-first
    static void slide(int[] line) {
      pack(line);
      for (int i = line.length - 1; i > 0; i--) {
        if (line[i - 1] == line[i]) {
          line[i] *= 2;
          line[i - 1] = 0;
        }
      }
      pack(line);
    }
    // endregion
  }

  static class NoMergeAcrossGap extends Variants {
    // region: no-merge-across-gap
    static void slide(int[] line) {
      for (int i = 1; i < line.length; i++) {
        if (line[i - 1] == line[i]) {
          line[i - 1] *= 2;
          line[i] = 0;
        }
      }
      pack(line);
    }
    // endregion
  }

  static class GapLeftAfterMerge extends Variants {
    // region: gap-left-after-merge
    static void slide(int[] line) {
      pack(line);
      for (int i = 1; i < line.length; i++) {
        if (line[i - 1] == line[i]) {
          line[i - 1] *= 2;
          line[i] = 0;
        }
      }
    }
    // endregion
  }

  static class MergedFlagNotReset {
    // region: merged-flag-not-reset
    static void slide(int[] line) {
      int pointer = 0;
      for (int i = 1; i < line.length; i++) {
        int tile = line[i];
        line[i] = 0;
        if (tile == 0) {
          continue;
        }
        if (line[pointer] == 0) {
          line[pointer] = tile;
        } else if (line[pointer] == tile && tile > 0) {
          // The minus is the mark. Nothing clears it.
          line[pointer] *= -2;
          pointer++;
        } else {
          pointer++;
          line[pointer] = tile;
        }
      }
    }
    // endregion
  }

  static class FourMoves extends Main {
    // region: four-moves
    static int search(int[][] board, int depth) {
      // step: call
      if (depth == 4) {
        int tile = largest(board);
        return tile;
      }
      int best = 0;
      for (int direction = 0; direction < 4; direction++) {
        int[][] next = copy(board);
        move(next, direction);
        best = Math.max(best, search(next, depth + 1));
      }
      return best;
    }
    // endregion
  }

  static class SixMoves extends Main {
    // region: six-moves
    static int search(int[][] board, int depth) {
      // step: call
      if (depth > 5) {
        int tile = largest(board);
        return tile;
      }
      int best = 0;
      for (int direction = 0; direction < 4; direction++) {
        int[][] next = copy(board);
        move(next, direction);
        best = Math.max(best, search(next, depth + 1));
      }
      return best;
    }
    // endregion
  }

  static class MaxOnlyOnMerge {
    // region: max-only-on-merge
    static void slide(int[] line) {
      int pointer = 0;
      for (int i = 1; i < line.length; i++) {
        int tile = line[i];
        line[i] = 0;
        if (tile == 0) {
          continue;
        }
        if (line[pointer] == 0) {
          line[pointer] = tile;
        } else if (line[pointer] == tile) {
          line[pointer] *= 2;
          // The only place where the answer changes.
          answer = Math.max(answer, line[pointer]);
          pointer++;
        } else {
          pointer++;
          line[pointer] = tile;
        }
      }
    }
    // endregion
  }

  static class SeenIgnoresDepth extends Main {
    // region: seen-ignores-depth
    static int search(int[][] board, int depth) {
      // step: call
      String key = Arrays.deepToString(board);
      if (!seen.add(key)) return largest(board);
      if (depth == 5) {
        int tile = largest(board);
        return tile;
      }
      int best = 0;
      for (int direction = 0; direction < 4; direction++) {
        int[][] next = copy(board);
        move(next, direction);
        best = Math.max(best, search(next, depth + 1));
      }
      return best;
    }
    // endregion
  }

  static int unmarked(int[][] board) {
    return Arrays.stream(board).flatMapToInt(Arrays::stream).map(Math::abs).max().orElse(0);
  }

  static int run(int[][] board, Consumer<int[]> slide, ToIntFunction<int[][]> largest) {
    return new Variants.Parts(slide, Main::copy, largest).search(board, 0);
  }

  public static void main(String[] args) {
    int[][] board = Main.read();
    System.out.println(switch (args[0]) {
      case "board-not-restored" -> BoardNotRestored.search(board, 0);
      case "merge-twice" -> run(board, MergeTwice::slide, Main::largest);
      case "far-side-first" -> run(board, FarSideFirst::slide, Main::largest);
      case "no-merge-across-gap" -> run(board, NoMergeAcrossGap::slide, Main::largest);
      case "gap-left-after-merge" -> run(board, GapLeftAfterMerge::slide, Main::largest);
      case "merged-flag-not-reset" -> run(board, MergedFlagNotReset::slide, Mistakes::unmarked);
      case "four-moves" -> FourMoves.search(board, 0);
      case "six-moves" -> SixMoves.search(board, 0);
      case "max-only-on-merge" -> run(board, MaxOnlyOnMerge::slide, unused -> answer);
      case "seen-ignores-depth" -> SeenIgnoresDepth.search(board, 0);
      default -> throw new IllegalArgumentException("No mistake is named " + args[0]);
    });
  }
}
