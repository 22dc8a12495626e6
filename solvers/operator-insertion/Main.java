import java.util.Scanner;

public class Main {
    static int N;
    static int[] A;
    // How many +, -, * and / are still unused.
    static int[] left = new int[4];

    // region: apply
    static int apply(int value, int op, int by) {
        if (op == 0) return value + by;
        if (op == 1) return value - by;
        if (op == 2) return value * by;
        // Integer division already cuts toward zero.
        return value / by;
    }
    // endregion

    // region: start
    static int largest = Integer.MIN_VALUE;
    static int smallest = Integer.MAX_VALUE;
    // endregion

    // region: search
    static void search(int index, int value) {
        if (index == N) {
            largest = Math.max(largest, value);
            smallest = Math.min(smallest, value);
            // step: leaf
            return;
        }
        for (int op = 0; op < 4; op++) {
            if (left[op] == 0) continue;
            left[op]--;
            int next = apply(value, op, A[index]);
            // step: choose
            search(index + 1, next);
            left[op]++;
            // step: undo
        }
    }
    // endregion

    static void read() {
        Scanner in = new Scanner(System.in);
        N = in.nextInt();
        A = new int[N];
        for (int i = 0; i < N; i++) A[i] = in.nextInt();
        for (int op = 0; op < 4; op++) left[op] = in.nextInt();
    }

    public static void main(String[] args) {
        read();
        search(1, A[0]);
        System.out.println(largest);
        System.out.println(smallest);
    }
}
