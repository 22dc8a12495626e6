// Other ways to write a part of main.cpp. swapped.cpp includes and runs them.

namespace byRows {
// region: search-by-rows
void pick(int row, int column, int depth) {
  if (depth == 3) {
    best = std::max(best, attempt(original, picked));
    return;
  }
  for (int r = row; r < N; r++) {
    int first = r == row ? column : 0;
    for (int c = first; c < M; c++) {
      if (original[r][c] != EMPTY) continue;
      picked[depth] = r * M + c;
      pick(r, c + 1, depth + 1);
    }
  }
}
// endregion
}

namespace flat {
// region: spread-flat
void spreadFlat(Lab& lab, int i) {
  int row = i / M;
  int column = i % M;
  lab[row][column] = VIRUS;
  // step: infect
  for (int d = 0; d < 4; d++) {
    int next = i + DR[d] * M + DC[d];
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
    spreadFlat(lab, next);
  }
}
// endregion
}

namespace subtracting {
// region: attempt-subtracting
int attempt(const Lab& original, const vector<int>& picked) {
  Lab copy = copyOf(original);
  build(copy, picked);
  auto sources = viruses(copy);
  for (auto [row, column] : sources) {
    spread(copy, row, column);
  }
  int lost = viruses(copy).size() - sources.size();
  int safe = countEmpty(original) - lost - 3;
  return safe;
}
// endregion
}

namespace assign {
// region: map-assign
// Copying a pointer copies no array.
using Lab = int**;

Lab copyOf(const Lab& original) {
  return original;
}
// endregion
}
