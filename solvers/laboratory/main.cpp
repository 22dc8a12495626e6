#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

using std::vector;

const int EMPTY = 0, WALL = 1, VIRUS = 2;

// region: directions
// Up, right, down, left.
const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
// endregion

// region: map-copy
// Copying a vector copies its rows too.
using Lab = vector<vector<int>>;

Lab copyOf(const Lab& original) {
  return original;
}
// endregion

int N, M, best;
Lab original;
vector<int> empty;
vector<int> picked(3);

// region: empty-cells
vector<int> emptyCells(const Lab& lab) {
  vector<int> cells;
  for (int i = 0; i < N * M; i++) {
    int row = i / M;
    int column = i % M;
    if (lab[row][column] == EMPTY) cells.push_back(i);
  }
  return cells;
}
// endregion

void build(Lab& lab, const vector<int>& picked) {
  for (int i : picked) lab[i / M][i % M] = WALL;
}

vector<std::pair<int, int>> viruses(const Lab& lab) {
  vector<std::pair<int, int>> found;
  for (int row = 0; row < N; row++) {
    for (int column = 0; column < M; column++) {
      if (lab[row][column] == VIRUS) found.push_back({row, column});
    }
  }
  return found;
}

// region: spread
void spread(Lab& lab, int row, int column) {
  lab[row][column] = VIRUS;
  // step: infect
  for (int d = 0; d < 4; d++) {
    int r = row + DR[d];
    int c = column + DC[d];
    if (r < 0 || r >= N || c < 0 || c >= M) {
      // step: outside
      continue;
    }
    if (lab[r][c] != EMPTY) {
      // step: blocked
      continue;
    }
    spread(lab, r, c);
  }
}
// endregion

int countEmpty(const Lab& lab) {
  int count = 0;
  for (const auto& row : lab) {
    for (int cell : row) if (cell == EMPTY) count++;
  }
  return count;
}

// region: attempt
int attempt(const Lab& original, const vector<int>& picked) {
  Lab copy = copyOf(original);
  // step: copy
  build(copy, picked);
  // step: build
  for (auto [row, column] : viruses(copy)) {
    spread(copy, row, column);
  }
  // step: spread
  int safe = countEmpty(copy);
  // step: count
  return safe;
}
// endregion

// region: search
void pick(int start, int depth) {
  if (depth == 3) {
    int safe = attempt(original, picked);
    best = std::max(best, safe);
    // step: score
    return;
  }
  for (int i = start; i < (int)empty.size(); i++) {
    picked[depth] = empty[i];
    pick(i + 1, depth + 1);
  }
}
// endregion

void readLab() {
  std::cin >> N >> M;
  original = Lab(N, vector<int>(M));
  for (auto& row : original) {
    for (int& cell : row) std::cin >> cell;
  }
}

int main() {
  readLab();
  empty = emptyCells(original);
  pick(0, 0);
  std::cout << best << '\n';
  return 0;
}
