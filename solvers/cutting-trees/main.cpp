#include <algorithm>
#include <cstdio>
#include <vector>

// region: wood
long long wood(const std::vector<int>& trees, int saw) {
  long long total = 0;
  for (int tree : trees) {
    if (tree > saw) total += tree - saw;
  }
  return total;
}
// endregion

// region: search
int solve(int M, const std::vector<int>& trees) {
  int low = 0;
  int high = *std::max_element(trees.begin(), trees.end());
  int best = 0;
  while (low <= high) {
    int mid = (low + high) / 2;
    long long total = wood(trees, mid);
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

int main() {
  int N, M;
  scanf("%d %d", &N, &M);
  std::vector<int> trees(N);
  for (int& tree : trees) scanf("%d", &tree);
  printf("%d\n", solve(M, trees));
}
