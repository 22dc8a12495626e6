import java.io.IOException;

/** The flood fill's recursion in place of the queue: `java Variants recursive`. */
public class Variants extends Main {
    public static void main(String[] args) throws IOException {
        int[][] box = readBox();
        int days = 0;
        for (int[] source : sources(box)) {
            days = Math.max(days, visit(box, source[0], source[1], 0));
        }
        System.out.println(answer(box, days));
    }

    // region: recursive
    static int visit(int[][] box, int row, int column, int day) {
        int days = day;
        for (int d = 0; d < 4; d++) {
            int r = row + DR[d];
            int c = column + DC[d];
            if (inside(box, r, c) && box[r][c] == UNRIPE) {
                box[r][c] = RIPE;
                // step: ripen
                days = Math.max(days, visit(box, r, c, day + 1));
            }
        }
        return days;
    }
    // endregion
}
