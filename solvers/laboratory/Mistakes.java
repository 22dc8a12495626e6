import java.util.ArrayList;
import java.util.List;

/** Wrong solutions. Each is a whole program: `java Mistakes shallow-copy`. */
public class Mistakes extends Main {
    public static void main(String[] args) {
        read();
        empty = emptyCells(original);
        switch (args[0]) {
            case "shallow-copy" -> Variants.loops(ShallowCopy::copyOf, Main::spread);
            case "lost-copy" -> Variants.loops(LostCopy::attempt);
            case "column-start-carried" -> ColumnStartCarried.pick(0, 0, 0);
            case "skips-last-empty" -> SkipsLastEmpty.pick(0, 0);
            case "skips-first-cell" -> chooseAmong(SkipsFirstCell.emptyCells(original));
            case "walls-not-subtracted" -> Variants.loops(WallsNotSubtracted::attempt);
            case "n-m-swapped" -> Variants.loops(Main::copyOf, NmSwapped::spread);
            case "first-virus-only" -> Variants.loops(FirstVirusOnly::attempt);
            case "wall-on-virus" -> chooseAmong(WallOnVirus.emptyCells(original));
            case "row-wraparound" -> Variants.loops(
                Main::copyOf, (lab, row, column) -> RowWraparound.spreadFlat(lab, row * M + column));
            default -> throw new IllegalArgumentException("No mistake named " + args[0]);
        }
        System.out.println(best);
    }

    static void chooseAmong(List<Integer> cells) {
        empty = cells;
        pick(0, 0);
    }

    static class ShallowCopy {
        // region: map-shallow
        // region: shallow-copy
        static int[][] copyOf(int[][] original) {
            int[][] copy = original.clone();
            return copy;
        }
        // endregion
        // endregion
    }

    static class LostCopy {
        // region: lost-copy
        static int attempt(int[][] original, int[] picked) {
            int[][] copy = copyOf(original);
            build(copy, picked);
            int[][] work = new int[N][M];
            for (int[] virus : viruses(copy)) {
                spread(work, virus[0], virus[1]);
            }
            int safe = countEmpty(work);
            // step: count
            return safe;
        }
        // endregion
    }

    static class ColumnStartCarried {
        // region: column-start-carried
        static void pick(int row, int column, int depth) {
            if (depth == 3) {
                best = Math.max(best, attempt(original, picked));
                return;
            }
            for (int r = row; r < N; r++) {
                for (int c = column; c < M; c++) {
                    if (original[r][c] != EMPTY) continue;
                    picked[depth] = r * M + c;
                    pick(r, c + 1, depth + 1);
                }
            }
        }
        // endregion
    }

    static class SkipsLastEmpty {
        // region: skips-last-empty
        static void pick(int start, int depth) {
            if (depth == 3) {
                int safe = attempt(original, picked);
                best = Math.max(best, safe);
                return;
            }
            for (int i = start; i < empty.size() - 1; i++) {
                picked[depth] = empty.get(i);
                pick(i + 1, depth + 1);
            }
        }
        // endregion
    }

    static class SkipsFirstCell {
        // region: skips-first-cell
        static List<Integer> emptyCells(int[][] lab) {
            List<Integer> cells = new ArrayList<>();
            for (int i = 1; i < N * M; i++) {
                int row = i / M;
                int column = i % M;
                if (lab[row][column] == EMPTY) cells.add(i);
            }
            return cells;
        }
        // endregion
    }

    static class WallsNotSubtracted {
        // region: walls-not-subtracted
        static int attempt(int[][] original, int[] picked) {
            int[][] copy = copyOf(original);
            build(copy, picked);
            var sources = viruses(copy);
            for (int[] virus : sources) {
                spread(copy, virus[0], virus[1]);
            }
            int lost = viruses(copy).size() - sources.size();
            int safe = countEmpty(original) - lost;
            // step: count
            return safe;
        }
        // endregion
    }

    static class NmSwapped {
        // region: n-m-swapped
        static void spread(int[][] lab, int row, int column) {
            lab[row][column] = VIRUS;
            for (int d = 0; d < 4; d++) {
                int r = row + DR[d];
                int c = column + DC[d];
                if (r < 0 || r >= N || c < 0 || c >= N) {
                    continue;
                }
                if (lab[r][c] != EMPTY) {
                    continue;
                }
                spread(lab, r, c);
            }
        }
        // endregion
    }

    static class FirstVirusOnly {
        // region: first-virus-only
        static int attempt(int[][] original, int[] picked) {
            int[][] copy = copyOf(original);
            build(copy, picked);
            for (int[] virus : viruses(copy)) {
                spread(copy, virus[0], virus[1]);
                break;
            }
            int safe = countEmpty(copy);
            // step: count
            return safe;
        }
        // endregion
    }

    static class WallOnVirus {
        // region: wall-on-virus
        static List<Integer> emptyCells(int[][] lab) {
            List<Integer> cells = new ArrayList<>();
            for (int i = 0; i < N * M; i++) {
                int row = i / M;
                int column = i % M;
                if (lab[row][column] != WALL) cells.add(i);
            }
            return cells;
        }
        // endregion
    }

    static class RowWraparound {
        // region: row-wraparound
        static void spreadFlat(int[][] lab, int i) {
            int row = i / M;
            int column = i % M;
            lab[row][column] = VIRUS;
            for (int d = 0; d < 4; d++) {
                int next = i + DR[d] * M + DC[d];
                int r = next / M;
                int c = next % M;
                if (next < 0 || next >= N * M) {
                    continue;
                }
                if (lab[r][c] != EMPTY) {
                    continue;
                }
                spreadFlat(lab, next);
            }
        }
        // endregion
    }
}
