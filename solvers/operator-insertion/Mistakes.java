/** Wrong solutions. Each is a whole program: `java Mistakes no-undo`. */
public class Mistakes extends Main {
    public static void main(String[] args) {
        read();
        switch (args[0]) {
            case "floor-division" -> searchRoundingDown(1, A[0]);
            case "zero-start" -> {
                largest = ZeroStart.largest;
                smallest = ZeroStart.smallest;
                search(1, A[0]);
            }
            case "no-undo" -> NoUndo.search(1, A[0]);
            case "else-if" -> {
                smallest = 1_000_000_000;
                ElseIf.search(1, A[0]);
            }
            case "precedence" -> Precedence.search(1, 0, A[0]);
            default -> throw new IllegalArgumentException("No mistake named " + args[0]);
        }
        System.out.println(largest);
        System.out.println(smallest);
    }

    static void searchRoundingDown(int index, int value) {
        if (index == N) search(index, value);
        for (int op = 0; op < 4; op++) {
            if (left[op] == 0) continue;
            left[op]--;
            searchRoundingDown(index + 1, FloorDivision.apply(value, op, A[index]));
            left[op]++;
        }
    }

    static class FloorDivision {
        // region: floor-division
        static int apply(int value, int op, int by) {
            if (op == 0) return value + by;
            if (op == 1) return value - by;
            if (op == 2) return value * by;
            return Math.floorDiv(value, by);
        }
        // endregion
    }

    static class ZeroStart {
        // region: zero-start
        static int largest = 0;
        static int smallest = Integer.MAX_VALUE;
        // endregion
    }

    static class NoUndo {
        // region: no-undo
        static void search(int index, int value) {
            if (index == N) {
                largest = Math.max(largest, value);
                smallest = Math.min(smallest, value);
                return;
            }
            for (int op = 0; op < 4; op++) {
                if (left[op] == 0) continue;
                left[op]--;
                int next = apply(value, op, A[index]);
                search(index + 1, next);
            }
        }
        // endregion
    }

    static class ElseIf {
        // region: else-if
        static void search(int index, int value) {
            if (index == N) {
                if (value > largest) largest = value;
                else if (value < smallest) smallest = value;
                return;
            }
            for (int op = 0; op < 4; op++) {
                if (left[op] == 0) continue;
                left[op]--;
                int next = apply(value, op, A[index]);
                search(index + 1, next);
                left[op]++;
            }
        }
        // endregion
    }

    static class Precedence {
        // region: precedence
        // As in school: a term is finished before it is added.
        static void search(int index, int sum, int term) {
            if (index == N) {
                int value = sum + term;
                largest = Math.max(largest, value);
                smallest = Math.min(smallest, value);
                return;
            }
            for (int op = 0; op < 4; op++) {
                if (left[op] == 0) continue;
                left[op]--;
                int next = apply(op < 2 ? 0 : term, op, A[index]);
                search(index + 1, op < 2 ? sum + term : sum, next);
                left[op]++;
            }
        }
        // endregion
    }
}
