import java.io.*;

public class Main {
    static final StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int M, N;
    static boolean[][] field, visited;

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // region: visit
    // Up, right, down, left.
    static final int[] DX = {0, 1, 0, -1};
    static final int[] DY = {-1, 0, 1, 0};

    static void visit(int x, int y) {
        visited[y][x] = true;
        // step: visit
        for (int d = 0; d < DX.length; d++) {
            int nx = x + DX[d], ny = y + DY[d];
            if (nx < 0 || nx >= M || ny < 0 || ny >= N) continue;
            if (field[ny][nx] && !visited[ny][nx]) visit(nx, ny);
        }
    }
    // endregion

    // region: scan
    static int countPatches() {
        int count = 0;
        for (int y = 0; y < N; y++) {
            for (int x = 0; x < M; x++) {
                if (!field[y][x]) continue;
                if (visited[y][x]) {
                    // step: skip
                    continue;
                }
                visit(x, y);
                count++;
                // step: found
            }
        }
        // step: done
        return count;
    }
    // endregion

    // region: cases
    public static void main(String[] args) throws IOException {
        for (int T = next(); T > 0; T--) {
            M = next();
            N = next();
            field = new boolean[50][50];
            visited = new boolean[50][50];
            for (int K = next(); K > 0; K--) {
                int x = next(), y = next();
                field[y][x] = true;
                // step: plant
            }
            System.out.println(countPatches());
        }
    }
    // endregion
}
