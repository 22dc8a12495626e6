import java.io.*;
import java.util.Arrays;

public class Main {
    // Scanner is slow on a million numbers.
    static final StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // region: wood
    static long wood(int[] trees, int saw) {
        long total = 0;
        for (int tree : trees) {
            if (tree > saw) total += tree - saw;
        }
        return total;
    }
    // endregion

    // region: search
    static int solve(int M, int[] trees) {
        int low = 0;
        int high = Arrays.stream(trees).max().getAsInt();
        int best = 0;
        while (low <= high) {
            int mid = (low + high) / 2;
            long total = wood(trees, mid);
            if (total >= M) {
                best = mid;
                low = mid + 1;
                // step: enough
            } else {
                high = mid - 1;
                // step: short
            }
        }
        // step: done
        return best;
    }
    // endregion

    public static void main(String[] args) throws IOException {
        int N = next(), M = next();
        int[] trees = new int[N];
        for (int i = 0; i < N; i++) trees[i] = next();
        System.out.println(solve(M, trees));
    }
}
