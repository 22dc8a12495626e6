// Each region stands in for one of Main.java.
import java.util.*;

public class Mistakes extends Main {
  static class SignsCancel {
    // region: signs-cancel
    static int[][] tabulate(List<Place> houses, List<Place> shops) {
      int[][] dist = new int[houses.size()][shops.size()];
      for (int h = 0; h < houses.size(); h++) {
        for (int s = 0; s < shops.size(); s++) {
          int down = shops.get(s).row - houses.get(h).row;
          int across = shops.get(s).column - houses.get(h).column;
          dist[h][s] = Math.abs(down + across);
        }
      }
      return dist;
    }
    // endregion
  }

  static class NearestKept {
    // region: nearest-kept
    static int costOf(int[][] dist, List<Integer> picked) {
      int total = 0;
      int nearest = Integer.MAX_VALUE;
      for (int[] line : dist) {
        for (int s : picked) nearest = Math.min(nearest, line[s]);
        total += nearest;
      }
      return total;
    }
    // endregion
  }

  static class LastShopLost {
    // region: last-shop-lost
    static List<Integer> picked = new ArrayList<>();
    static int best = Integer.MAX_VALUE;

    static void pick(int[][] dist, int K, int M, int start, int depth) {
      if (start == K) return;
      if (depth == M) {
        int total = costOf(dist, picked);
        best = Math.min(best, total);
        return;
      }
      for (int i = start; i < K; i++) {
        picked.add(i);
        pick(dist, K, M, i + 1, depth + 1);
        picked.remove(picked.size() - 1);
      }
    }

    static int search(int[][] dist, int K, int M) {
      pick(dist, K, M, 0, 0);
      return best;
    }
    // endregion
  }

  static class SmallInfinity {
    // region: small-infinity
    static List<Integer> picked = new ArrayList<>();
    static int best = 100;

    static void pick(int[][] dist, int K, int M, int start, int depth) {
      if (depth == M) {
        int total = costOf(dist, picked);
        best = Math.min(best, total);
        return;
      }
      for (int i = start; i < K; i++) {
        picked.add(i);
        pick(dist, K, M, i + 1, depth + 1);
        picked.remove(picked.size() - 1);
      }
    }

    static int search(int[][] dist, int K, int M) {
      pick(dist, K, M, 0, 0);
      return best;
    }
    // endregion
  }

  static class BestAlone {
    // region: best-alone
    static int search(int[][] dist, int K, int M) {
      List<Integer> ranked = new ArrayList<>();
      for (int s = 0; s < K; s++) ranked.add(s);
      ranked.sort(Comparator.comparingInt(s -> costOf(dist, Arrays.asList(s))));
      return costOf(dist, ranked.subList(0, M));
    }
    // endregion
  }

  static class BestNext {
    // region: best-next
    static int search(int[][] dist, int K, int M) {
      List<Integer> picked = new ArrayList<>();
      while (picked.size() < M) {
        int next = 0, lowest = Integer.MAX_VALUE;
        for (int s = 0; s < K; s++) {
          if (picked.contains(s)) continue;
          picked.add(s);
          int total = costOf(dist, picked);
          picked.remove(picked.size() - 1);
          if (total < lowest) {
            lowest = total;
            next = s;
          }
        }
        picked.add(next);
      }
      return costOf(dist, picked);
    }
    // endregion
  }

  static int run(String name, int[][] city, int M) {
    List<Place> houses = placesOf(city, 1), shops = placesOf(city, 2);
    int K = shops.size();
    if (name.equals("signs-cancel")) return search(SignsCancel.tabulate(houses, shops), K, M);
    int[][] dist = tabulate(houses, shops);
    if (name.equals("last-shop-lost")) return LastShopLost.search(dist, K, M);
    if (name.equals("small-infinity")) return SmallInfinity.search(dist, K, M);
    if (name.equals("best-alone")) return BestAlone.search(dist, K, M);
    if (name.equals("best-next")) return BestNext.search(dist, K, M);
    // What is left is nearest-kept, whose cost is tried on every set.
    for (int mask = 0; mask < 1 << K; mask++) {
      List<Integer> set = new ArrayList<>();
      for (int s = 0; s < K; s++) {
        if ((mask >> s & 1) == 1) set.add(s);
      }
      if (set.size() == M) best = Math.min(best, NearestKept.costOf(dist, set));
    }
    return best;
  }

  /** Main with one part swapped. The argument names a mistake: best-alone. */
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int N = in.nextInt();
    int M = in.nextInt();
    int[][] city = new int[N][N];
    for (int[] row : city) {
      for (int column = 0; column < N; column++) row[column] = in.nextInt();
    }
    System.out.println(run(args[0], city, M));
  }
}
