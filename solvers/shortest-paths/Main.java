import java.io.*;
import java.util.*;

public class Main {
    static final int INF = 1_000_000_000;
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int V = read(), E = read(), K = read();
        // region: link
        List<List<int[]>> out = new ArrayList<>();
        for (int v = 0; v <= V; v++) out.add(new ArrayList<>());
        for (int i = 0; i < E; i++) {
            int v = read(), to = read(), weight = read();
            out.get(v).add(new int[] {to, weight});
        }
        // endregion
        // region: search
        int[] distance = new int[V + 1];
        Arrays.fill(distance, INF);
        boolean[] done = new boolean[V + 1];
        Queue<int[]> queue = new PriorityQueue<>(Arrays::compare);
        queue.add(new int[] {0, K});
        distance[K] = 0;
        while (!queue.isEmpty()) {
            int[] entry = queue.poll();
            int cost = entry[0], v = entry[1];
            if (done[v]) {
                // step: skip
                continue;
            }
            done[v] = true;
            // step: settle
            for (int[] edge : out.get(v)) {
                int to = edge[0], weight = edge[1];
                if (cost + weight >= distance[to]) {
                    // step: keep
                    continue;
                }
                distance[to] = cost + weight;
                queue.add(new int[] {distance[to], to});
                // step: improve
            }
        }
        // endregion
        StringBuilder lines = new StringBuilder();
        for (int v = 1; v <= V; v++) lines.append(distance[v] == INF ? "INF" : distance[v]).append('\n');
        System.out.print(lines);
    }
}
