import java.util.*;

public class Main {
    // region: pack
    static int solve(int K, int[][] items) {
        int[] best = new int[K + 1];
        for (int[] item : items) {
            int weight = item[0], value = item[1];
            for (int w = K; w >= weight; w--) {
                int take = best[w - weight] + value;
                best[w] = Math.max(best[w], take);
                // step: update
            }
        }
        return best[K];
    }
    // endregion

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int N = in.nextInt(), K = in.nextInt();
        int[][] items = new int[N][];
        for (int i = 0; i < N; i++) items[i] = new int[] {in.nextInt(), in.nextInt()};
        System.out.println(solve(K, items));
    }
}
