// main.cpp with one part swapped. Its argument names a mistake: best-alone.
#include <string>

#define main plainMain
#include "main.cpp"
#undef main
#include "mistakes.cpp"

int run(const string& name, const Table& city, int M) {
  vector<Place> houses = placesOf(city, 1), shops = placesOf(city, 2);
  int K = shops.size();
  if (name == "signs-cancel") return search(signsCancel::tabulate(houses, shops), K, M);
  Table dist = tabulate(houses, shops);
  if (name == "last-shop-lost") return lastShopLost::search(dist, K, M);
  if (name == "small-infinity") return smallInfinity::search(dist, K, M);
  if (name == "best-alone") return bestAlone::search(dist, K, M);
  if (name == "best-next") return bestNext::search(dist, K, M);
  // What is left is nearest-kept, whose cost is tried on every set.
  for (int mask = 0; mask < 1 << K; mask++) {
    vector<int> set;
    for (int s = 0; s < K; s++) {
      if (mask >> s & 1) set.push_back(s);
    }
    if ((int)set.size() == M) best = min(best, nearestKept::costOf(dist, set));
  }
  return best;
}

int main(int, char** arguments) {
  int N, M;
  cin >> N >> M;
  Table city(N, vector<int>(N));
  for (vector<int>& row : city) {
    for (int& cell : row) cin >> cell;
  }
  cout << run(arguments[1], city, M) << '\n';
}
