#include <algorithm>
#include <climits>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

using Table = vector<vector<int>>;

struct Place {
  int row, column;
};

// region: places
vector<Place> placesOf(const Table& city, int kind) {
  vector<Place> places;
  int N = city.size();
  for (int row = 0; row < N; row++) {
    for (int column = 0; column < N; column++) {
      if (city[row][column] == kind) places.push_back({row, column});
    }
  }
  return places;
}
// endregion

// region: table
Table tabulate(const vector<Place>& houses, const vector<Place>& shops) {
  Table dist;
  for (Place house : houses) {
    vector<int> line;
    for (Place shop : shops) {
      int down = shop.row - house.row;
      int across = shop.column - house.column;
      line.push_back(abs(down) + abs(across));
      // step: measure
    }
    dist.push_back(line);
  }
  return dist;
}
// endregion

// region: cost
int costOf(const Table& dist, const vector<int>& picked) {
  int total = 0;
  for (const vector<int>& line : dist) {
    int nearest = INT_MAX;
    for (int s : picked) nearest = min(nearest, line[s]);
    total += nearest;
    // step: house
  }
  return total;
}
// endregion

// region: search
vector<int> picked;
int best = INT_MAX;

void pick(const Table& dist, int K, int M, int start, int depth) {
  if (depth == M) {
    int total = costOf(dist, picked);
    best = min(best, total);
    // step: attempt
    return;
  }
  for (int i = start; i < K; i++) {
    picked.push_back(i);
    pick(dist, K, M, i + 1, depth + 1);
    picked.pop_back();
  }
}

int search(const Table& dist, int K, int M) {
  pick(dist, K, M, 0, 0);
  return best;
}
// endregion

int main() {
  int N, M;
  cin >> N >> M;
  Table city(N, vector<int>(N));
  for (vector<int>& row : city) {
    for (int& cell : row) cin >> cell;
  }
  vector<Place> houses = placesOf(city, 1);
  vector<Place> shops = placesOf(city, 2);
  cout << search(tabulate(houses, shops), shops.size(), M) << '\n';
}
