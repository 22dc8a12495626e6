#include <cstdio>
#include <cstring>

int M, N;
bool field[50][50], visited[50][50];

// region: visit
// Up, right, down, left.
const int DX[] = {0, 1, 0, -1};
const int DY[] = {-1, 0, 1, 0};

void visit(int x, int y) {
  visited[y][x] = true;
  // step: visit
  for (int d = 0; d < 4; d++) {
    int nx = x + DX[d], ny = y + DY[d];
    if (nx < 0 || nx >= M || ny < 0 || ny >= N) continue;
    if (field[ny][nx] && !visited[ny][nx]) visit(nx, ny);
  }
}
// endregion

// region: scan
int countPatches() {
  int count = 0;
  for (int y = 0; y < N; y++) {
    for (int x = 0; x < M; x++) {
      if (!field[y][x]) continue;
      if (visited[y][x]) {
        // step: skip
        continue;
      }
      visit(x, y);
      count++;
      // step: found
    }
  }
  // step: done
  return count;
}
// endregion

// region: cases
int main() {
  int T, K, x, y;
  for (scanf("%d", &T); T > 0; T--) {
    memset(field, 0, sizeof field);
    memset(visited, 0, sizeof visited);
    for (scanf("%d %d %d", &M, &N, &K); K > 0; K--) {
      scanf("%d %d", &x, &y);
      field[y][x] = true;
      // step: plant
    }
    printf("%d\n", countPatches());
  }
}
// endregion
