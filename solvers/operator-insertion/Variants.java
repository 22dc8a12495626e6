/** Another right way to search, as a whole program. */
public class Variants extends Main {
    static int[] ops = new int[10];
    static boolean[] used = new boolean[10];

    public static void main(String[] args) {
        read();
        for (int op = 0, i = 0; op < 4; op++) {
            for (int count = 0; count < left[op]; count++) ops[i++] = op;
        }
        permute(1, A[0]);
        System.out.println(largest);
        System.out.println(smallest);
    }

    static void keep(int value) {
        largest = Math.max(largest, value);
        smallest = Math.min(smallest, value);
    }

    // region: permutations
    // ops is like {0, 0, 1, 2, 3}.
    static void permute(int index, int value) {
        if (index == N) {
            keep(value);
            return;
        }
        for (int i = 0; i < N - 1; i++) {
            if (used[i]) continue;
            used[i] = true;
            permute(index + 1, apply(value, ops[i], A[index]));
            used[i] = false;
        }
    }
    // endregion
}
