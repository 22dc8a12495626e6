#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>

std::vector<int> behind[32001];
int indegree[32001];

// region: line-up
std::vector<int> lineUp(int N) {
  std::queue<int> queue;
  for (int student = 1; student <= N; student++) {
    if (indegree[student] == 0) queue.push(student);
  }
  // step: start
  std::vector<int> line;
  while (!queue.empty()) {
    int student = queue.front();
    queue.pop();
    line.push_back(student);
    // step: take
    for (int next : behind[student]) {
      indegree[next]--;
      if (indegree[next] == 0) queue.push(next);
      // step: release
    }
  }
  return line;
}
// endregion

// region: count
int main() {
  int N, M, from, to;
  for (scanf("%d %d", &N, &M); M > 0; M--) {
    scanf("%d %d", &from, &to);
    behind[from].push_back(to);
    indegree[to]++;
    // step: count
  }
  for (int student : lineUp(N)) printf("%d ", student);
  printf("\n");
}
// endregion
