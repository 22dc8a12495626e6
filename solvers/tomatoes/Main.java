import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Deque;

public class Main {
    static final int EMPTY = -1, UNRIPE = 0, RIPE = 1;

    // Up, right, down, left.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    // Scanner is slow on a million numbers.
    static final StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    public static void main(String[] args) throws IOException {
        System.out.println(ripenAll(readBox()));
    }

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // region: read
    static int[][] readBox() throws IOException {
        int M = next();
        int N = next();
        int[][] box = new int[N][M];
        for (int[] row : box) {
            for (int c = 0; c < M; c++) row[c] = next();
        }
        return box;
    }
    // endregion

    static boolean inside(int[][] box, int r, int c) {
        return r >= 0 && r < box.length && c >= 0 && c < box[0].length;
    }

    // region: sources
    static Deque<int[]> sources(int[][] box) {
        Deque<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < box.length; row++) {
            for (int column = 0; column < box[0].length; column++) {
                if (box[row][column] == RIPE) {
                    queue.add(new int[] {row, column, 0});
                    // step: source
                }
            }
        }
        return queue;
    }
    // endregion

    // region: spread
    static int spread(int[][] box, Deque<int[]> queue) {
        int days = 0;
        while (!queue.isEmpty()) {
            int[] tomato = queue.pollFirst();
            int row = tomato[0], column = tomato[1], day = tomato[2];
            days = Math.max(days, day);
            // step: take
            for (int d = 0; d < 4; d++) {
                int r = row + DR[d];
                int c = column + DC[d];
                if (inside(box, r, c) && box[r][c] == UNRIPE) {
                    box[r][c] = RIPE;
                    queue.add(new int[] {r, c, day + 1});
                    // step: ripen
                }
            }
        }
        return days;
    }
    // endregion

    // region: answer
    static int answer(int[][] box, int days) {
        for (int[] cells : box) {
            for (int cell : cells) {
                if (cell == UNRIPE) {
                    // step: stuck
                    return -1;
                }
            }
        }
        // step: done
        return days;
    }
    // endregion

    // region: together
    static int ripenAll(int[][] box) {
        Deque<int[]> queue = sources(box);
        int days = spread(box, queue);
        return answer(box, days);
    }
    // endregion
}
