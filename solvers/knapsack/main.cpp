#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Item { int weight, value; };

// region: pack
int solve(int K, vector<Item> items) {
  vector<int> best(K + 1);
  for (auto [weight, value] : items) {
    for (int w = K; w >= weight; w--) {
      int take = best[w - weight] + value;
      best[w] = max(best[w], take);
      // step: update
    }
  }
  return best[K];
}
// endregion

int main() {
  int N, K;
  cin >> N >> K;
  vector<Item> items(N);
  for (Item& item : items) cin >> item.weight >> item.value;
  cout << solve(K, items) << "\n";
}
