import java.io.*;
import java.util.*;

public class Main {
    static final StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // region: count
    public static void main(String[] args) throws IOException {
        int N = read(), M = read();
        List<List<Integer>> behind = new ArrayList<>();
        for (int i = 0; i <= N; i++) behind.add(new ArrayList<>());
        int[] indegree = new int[N + 1];
        for (int i = 0; i < M; i++) {
            int from = read(), to = read();
            behind.get(from).add(to);
            indegree[to]++;
            // step: count
        }
        System.out.println(lineUp(N, behind, indegree));
    }
    // endregion

    // region: line-up
    static String lineUp(int N, List<List<Integer>> behind, int[] indegree) {
        Queue<Integer> queue = new ArrayDeque<>();
        for (int student = 1; student <= N; student++) {
            if (indegree[student] == 0) queue.add(student);
        }
        // step: start
        StringJoiner line = new StringJoiner(" ");
        while (!queue.isEmpty()) {
            int student = queue.poll();
            line.add(String.valueOf(student));
            // step: take
            for (int next : behind.get(student)) {
                indegree[next]--;
                if (indegree[next] == 0) queue.add(next);
                // step: release
            }
        }
        return line.toString();
    }
    // endregion
}
