import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int EMPTY = 0, WALL = 1, VIRUS = 2;

    // region: directions
    // Up, right, down, left.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    // endregion

    static int N, M, best;
    static int[][] original;
    static List<Integer> empty;
    static int[] picked = new int[3];

    public static void main(String[] args) {
        read();
        empty = emptyCells(original);
        pick(0, 0);
        System.out.println(best);
    }

    static void read() {
        Scanner in = new Scanner(System.in);
        N = in.nextInt();
        M = in.nextInt();
        original = new int[N][M];
        for (int row = 0; row < N; row++) {
            for (int column = 0; column < M; column++) {
                original[row][column] = in.nextInt();
            }
        }
        best = 0;
    }

    // region: empty-cells
    static List<Integer> emptyCells(int[][] lab) {
        List<Integer> cells = new ArrayList<>();
        for (int i = 0; i < N * M; i++) {
            int row = i / M;
            int column = i % M;
            if (lab[row][column] == EMPTY) cells.add(i);
        }
        return cells;
    }
    // endregion

    // region: search
    static void pick(int start, int depth) {
        if (depth == 3) {
            int safe = attempt(original, picked);
            best = Math.max(best, safe);
            // step: score
            return;
        }
        for (int i = start; i < empty.size(); i++) {
            picked[depth] = empty.get(i);
            pick(i + 1, depth + 1);
        }
    }
    // endregion

    // region: attempt
    static int attempt(int[][] original, int[] picked) {
        int[][] copy = copyOf(original);
        // step: copy
        build(copy, picked);
        // step: build
        for (int[] virus : viruses(copy)) {
            spread(copy, virus[0], virus[1]);
        }
        // step: spread
        int safe = countEmpty(copy);
        // step: count
        return safe;
    }
    // endregion

    // region: map-copy
    static int[][] copyOf(int[][] original) {
        int[][] copy = new int[N][];
        for (int row = 0; row < N; row++) {
            copy[row] = original[row].clone();
        }
        return copy;
    }
    // endregion

    static void build(int[][] lab, int[] picked) {
        for (int i : picked) lab[i / M][i % M] = WALL;
    }

    static List<int[]> viruses(int[][] lab) {
        List<int[]> found = new ArrayList<>();
        for (int row = 0; row < N; row++) {
            for (int column = 0; column < M; column++) {
                if (lab[row][column] == VIRUS) found.add(new int[] {row, column});
            }
        }
        return found;
    }

    // region: spread
    static void spread(int[][] lab, int row, int column) {
        lab[row][column] = VIRUS;
        // step: infect
        for (int d = 0; d < 4; d++) {
            int r = row + DR[d];
            int c = column + DC[d];
            if (r < 0 || r >= N || c < 0 || c >= M) {
                // step: outside
                continue;
            }
            if (lab[r][c] != EMPTY) {
                // step: blocked
                continue;
            }
            spread(lab, r, c);
        }
    }
    // endregion

    static int countEmpty(int[][] lab) {
        int count = 0;
        for (int[] row : lab) {
            for (int cell : row) if (cell == EMPTY) count++;
        }
        return count;
    }
}
