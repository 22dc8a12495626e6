import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Wrong solutions. Each is a whole program: `java Mistakes depth-first`. */
public class Mistakes extends Main {
    public static void main(String[] args) throws IOException {
        int[][] box = args[0].equals("rows-first") ? RowsFirst.readBox() : readBox();
        System.out.println(switch (args[0]) {
            case "rows-first" -> ripenAll(box);
            case "depth-first" -> answer(box, DepthFirst.spread(box, sources(box)));
            case "marked-late" -> answer(box, MarkedLate.spread(box, sources(box)));
            case "one-at-a-time" -> OneAtATime.ripenAll(box);
            case "first-source-only" -> answer(box, spread(box, FirstSourceOnly.sources(box)));
            case "counts-tomatoes" -> answer(box, CountsTomatoes.spread(box, sources(box)));
            case "starts-at-one" -> answer(box, spread(box, StartsAtOne.sources(box)));
            case "no-last-look" -> NoLastLook.answer(box, spread(box, sources(box)));
            case "empty-as-unripe" -> EmptyAsUnripe.answer(box, spread(box, sources(box)));
            default -> throw new IllegalArgumentException("No mistake named " + args[0]);
        });
    }

    static class RowsFirst {
        // region: rows-first
        static int[][] readBox() throws IOException {
            int N = next();
            int M = next();
            int[][] box = new int[N][M];
            for (int[] row : box) {
                for (int c = 0; c < M; c++) row[c] = next();
            }
            return box;
        }
        // endregion
    }

    static class DepthFirst {
        // region: depth-first
        static int spread(int[][] box, Deque<int[]> queue) {
            int days = 0;
            while (!queue.isEmpty()) {
                int[] tomato = queue.pollLast();
                int row = tomato[0], column = tomato[1], day = tomato[2];
                days = Math.max(days, day);
                for (int d = 0; d < 4; d++) {
                    int r = row + DR[d];
                    int c = column + DC[d];
                    if (inside(box, r, c) && box[r][c] == UNRIPE) {
                        box[r][c] = RIPE;
                        queue.add(new int[] {r, c, day + 1});
                    }
                }
            }
            return days;
        }
        // endregion
    }

    static class MarkedLate {
        // region: marked-late
        static int spread(int[][] box, Deque<int[]> queue) {
            int days = 0;
            while (!queue.isEmpty()) {
                int[] tomato = queue.pollFirst();
                int row = tomato[0], column = tomato[1], day = tomato[2];
                box[row][column] = RIPE;
                days = Math.max(days, day);
                for (int d = 0; d < 4; d++) {
                    int r = row + DR[d];
                    int c = column + DC[d];
                    if (inside(box, r, c) && box[r][c] == UNRIPE) {
                        queue.add(new int[] {r, c, day + 1});
                    }
                }
            }
            return days;
        }
        // endregion
    }

    static class OneAtATime {
        // region: one-at-a-time
        static int ripenAll(int[][] box) {
            int days = 0;
            for (int[] source : sources(box)) {
                Deque<int[]> queue = new ArrayDeque<>();
                queue.add(source);
                days = Math.max(days, spread(box, queue));
            }
            return answer(box, days);
        }
        // endregion
    }

    static class FirstSourceOnly {
        // region: first-source-only
        static Deque<int[]> sources(int[][] box) {
            Deque<int[]> queue = new ArrayDeque<>();
            for (int row = 0; row < box.length; row++) {
                for (int column = 0; column < box[0].length; column++) {
                    if (box[row][column] == RIPE) {
                        queue.add(new int[] {row, column, 0});
                        return queue;
                    }
                }
            }
            return queue;
        }
        // endregion
    }

    static class CountsTomatoes {
        // region: counts-tomatoes
        static int spread(int[][] box, Deque<int[]> queue) {
            int days = 0;
            while (!queue.isEmpty()) {
                int[] tomato = queue.pollFirst();
                int row = tomato[0], column = tomato[1], day = tomato[2];
                for (int d = 0; d < 4; d++) {
                    int r = row + DR[d];
                    int c = column + DC[d];
                    if (inside(box, r, c) && box[r][c] == UNRIPE) {
                        box[r][c] = RIPE;
                        queue.add(new int[] {r, c, day + 1});
                        days++;
                    }
                }
            }
            return days;
        }
        // endregion
    }

    static class StartsAtOne {
        // region: starts-at-one
        static Deque<int[]> sources(int[][] box) {
            Deque<int[]> queue = new ArrayDeque<>();
            for (int row = 0; row < box.length; row++) {
                for (int column = 0; column < box[0].length; column++) {
                    if (box[row][column] == RIPE) {
                        queue.add(new int[] {row, column, 1});
                    }
                }
            }
            return queue;
        }
        // endregion
    }

    static class NoLastLook {
        // region: no-last-look
        static int answer(int[][] box, int days) {
            return days;
        }
        // endregion
    }

    static class EmptyAsUnripe {
        // region: empty-as-unripe
        static int answer(int[][] box, int days) {
            for (int[] cells : box) {
                for (int cell : cells) {
                    if (cell != RIPE) {
                        return -1;
                    }
                }
            }
            return days;
        }
        // endregion
    }
}
