#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

using std::string, std::vector;

// region: fill
vector<vector<int>> fill(string A, string B) {
  vector lcs(A.size() + 1, vector<int>(B.size() + 1));
  for (size_t i = 1; i <= A.size(); i++) {
    for (size_t j = 1; j <= B.size(); j++) {
      if (A[i - 1] == B[j - 1]) {
        lcs[i][j] = lcs[i - 1][j - 1] + 1;
        // step: match
      } else {
        lcs[i][j] = std::max(lcs[i - 1][j], lcs[i][j - 1]);
        // step: differ
      }
    }
  }
  return lcs;
}
// endregion

// region: answer
int solve(string A, string B) {
  return fill(A, B)[A.size()][B.size()];
}
// endregion

int main() {
  string A, B;
  std::cin >> A >> B;
  std::cout << solve(A, B) << "\n";
}
