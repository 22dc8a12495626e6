import java.util.function.ToIntBiFunction;
import java.util.function.UnaryOperator;

/** Other forms of the solution. Each is a whole program: `java Variants loops`. */
public class Variants extends Main {
    interface Spread {
        void from(int[][] lab, int row, int column);
    }

    public static void main(String[] args) {
        read();
        empty = emptyCells(original);
        switch (args[0]) {
            case "loops" -> loops(Main::attempt);
            case "every-order" -> everyOrder(0);
            case "by-rows" -> pick(0, 0, 0);
            case "flat" -> loops(Main::copyOf, (lab, row, column) -> spreadFlat(lab, row * M + column));
            case "subtracting" -> loops(Subtracting::attempt);
            case "assign" -> loops(Assigning::copyOf, Main::spread);
            default -> throw new IllegalArgumentException("No variant named " + args[0]);
        }
        System.out.println(best);
    }

    static void loops(ToIntBiFunction<int[][], int[]> attempt) {
        for (int a = 0; a < empty.size(); a++) {
            for (int b = a + 1; b < empty.size(); b++) {
                for (int c = b + 1; c < empty.size(); c++) {
                    int[] walls = {empty.get(a), empty.get(b), empty.get(c)};
                    best = Math.max(best, attempt.applyAsInt(original, walls));
                }
            }
        }
    }

    /** Every attempt, with another way to copy or to spread. */
    static void loops(UnaryOperator<int[][]> copier, Spread spread) {
        loops((lab, walls) -> {
            int[][] copy = copier.apply(lab);
            build(copy, walls);
            for (int[] virus : viruses(copy)) spread.from(copy, virus[0], virus[1]);
            return countEmpty(copy);
        });
    }

    static void everyOrder(int depth) {
        if (depth == 3) {
            best = Math.max(best, attempt(original, picked));
            return;
        }
        for (int i : empty) {
            if (original[i / M][i % M] != EMPTY) continue;
            picked[depth] = i;
            original[i / M][i % M] = WALL;
            everyOrder(depth + 1);
            original[i / M][i % M] = EMPTY;
        }
    }

    // region: search-by-rows
    static void pick(int row, int column, int depth) {
        if (depth == 3) {
            best = Math.max(best, attempt(original, picked));
            return;
        }
        for (int r = row; r < N; r++) {
            int first = r == row ? column : 0;
            for (int c = first; c < M; c++) {
                if (original[r][c] != EMPTY) continue;
                picked[depth] = r * M + c;
                pick(r, c + 1, depth + 1);
            }
        }
    }
    // endregion

    // region: spread-flat
    static void spreadFlat(int[][] lab, int i) {
        int row = i / M;
        int column = i % M;
        lab[row][column] = VIRUS;
        // step: infect
        for (int d = 0; d < 4; d++) {
            int next = i + DR[d] * M + DC[d];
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
            spreadFlat(lab, next);
        }
    }
    // endregion

    static class Subtracting {
        // region: attempt-subtracting
        static int attempt(int[][] original, int[] picked) {
            int[][] copy = copyOf(original);
            build(copy, picked);
            var sources = viruses(copy);
            for (int[] virus : sources) {
                spread(copy, virus[0], virus[1]);
            }
            int lost = viruses(copy).size() - sources.size();
            int safe = countEmpty(original) - lost - 3;
            return safe;
        }
        // endregion
    }

    static class Assigning {
        // region: map-assign
        static int[][] copyOf(int[][] original) {
            return original;
        }
        // endregion
    }
}
