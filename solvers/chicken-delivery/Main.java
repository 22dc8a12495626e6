import java.util.*;

public class Main {
  static class Place {
    final int row, column;

    Place(int row, int column) {
      this.row = row;
      this.column = column;
    }
  }

  // region: places
  static List<Place> placesOf(int[][] city, int kind) {
    List<Place> places = new ArrayList<>();
    for (int row = 0; row < city.length; row++) {
      for (int column = 0; column < city.length; column++) {
        if (city[row][column] == kind) places.add(new Place(row, column));
      }
    }
    return places;
  }
  // endregion

  // region: table
  static int[][] tabulate(List<Place> houses, List<Place> shops) {
    int[][] dist = new int[houses.size()][shops.size()];
    for (int h = 0; h < houses.size(); h++) {
      for (int s = 0; s < shops.size(); s++) {
        int down = shops.get(s).row - houses.get(h).row;
        int across = shops.get(s).column - houses.get(h).column;
        dist[h][s] = Math.abs(down) + Math.abs(across);
        // step: measure
      }
    }
    return dist;
  }
  // endregion

  // region: cost
  static int costOf(int[][] dist, List<Integer> picked) {
    int total = 0;
    for (int[] line : dist) {
      int nearest = Integer.MAX_VALUE;
      for (int s : picked) nearest = Math.min(nearest, line[s]);
      total += nearest;
      // step: house
    }
    return total;
  }
  // endregion

  // region: search
  static List<Integer> picked = new ArrayList<>();
  static int best = Integer.MAX_VALUE;

  static void pick(int[][] dist, int K, int M, int start, int depth) {
    if (depth == M) {
      int total = costOf(dist, picked);
      best = Math.min(best, total);
      // step: attempt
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

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int N = in.nextInt();
    int M = in.nextInt();
    int[][] city = new int[N][N];
    for (int[] row : city) {
      for (int column = 0; column < N; column++) row[column] = in.nextInt();
    }
    List<Place> houses = placesOf(city, 1);
    List<Place> shops = placesOf(city, 2);
    System.out.println(search(tabulate(houses, shops), shops.size(), M));
  }
}
