import java.util.Scanner;

public class Main {
    // region: fill
    static int[][] fill(String A, String B) {
        int[][] lcs = new int[A.length() + 1][B.length() + 1];
        for (int i = 1; i <= A.length(); i++) {
            for (int j = 1; j <= B.length(); j++) {
                if (A.charAt(i - 1) == B.charAt(j - 1)) {
                    lcs[i][j] = lcs[i - 1][j - 1] + 1;
                    // step: match
                } else {
                    lcs[i][j] = Math.max(lcs[i - 1][j], lcs[i][j - 1]);
                    // step: differ
                }
            }
        }
        return lcs;
    }
    // endregion

    // region: answer
    static int solve(String A, String B) {
        return fill(A, B)[A.length()][B.length()];
    }
    // endregion

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(solve(in.next(), in.next()));
    }
}
