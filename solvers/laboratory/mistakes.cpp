// Parts of main.cpp with one fault each. mistakes.ts explains them, and swapped.cpp runs them.

namespace shallowCopy {
// region: map-shallow
// region: shallow-copy
// Copying row pointers copies no row.
using Lab = vector<int*>;

Lab copyOf(const Lab& original) {
  return original;
}
// endregion
// endregion
}

namespace lostCopy {
// region: lost-copy
int attempt(const Lab& original, const vector<int>& picked) {
  Lab copy = copyOf(original);
  build(copy, picked);
  Lab work(N, vector<int>(M));
  for (auto [row, column] : viruses(copy)) {
    spread(work, row, column);
  }
  int safe = countEmpty(work);
  return safe;
}
// endregion
}

namespace columnStartCarried {
// region: column-start-carried
void pick(int row, int column, int depth) {
  if (depth == 3) {
    best = std::max(best, attempt(original, picked));
    return;
  }
  for (int r = row; r < N; r++) {
    for (int c = column; c < M; c++) {
      if (original[r][c] != EMPTY) continue;
      picked[depth] = r * M + c;
      pick(r, c + 1, depth + 1);
    }
  }
}
// endregion
}

namespace skipsLastEmpty {
// region: skips-last-empty
void pick(int start, int depth) {
  if (depth == 3) {
    int safe = attempt(original, picked);
    best = std::max(best, safe);
    return;
  }
  for (int i = start; i < (int)empty.size() - 1; i++) {
    picked[depth] = empty[i];
    pick(i + 1, depth + 1);
  }
}
// endregion
}

namespace skipsFirstCell {
// region: skips-first-cell
vector<int> emptyCells(const Lab& lab) {
  vector<int> cells;
  for (int i = 1; i < N * M; i++) {
    int row = i / M;
    int column = i % M;
    if (lab[row][column] == EMPTY) cells.push_back(i);
  }
  return cells;
}
// endregion
}

namespace wallsNotSubtracted {
// region: walls-not-subtracted
int attempt(const Lab& original, const vector<int>& picked) {
  Lab copy = copyOf(original);
  build(copy, picked);
  auto sources = viruses(copy);
  for (auto [row, column] : sources) {
    spread(copy, row, column);
  }
  int lost = viruses(copy).size() - sources.size();
  int safe = countEmpty(original) - lost;
  return safe;
}
// endregion
}

namespace nMSwapped {
// region: n-m-swapped
void spread(Lab& lab, int row, int column) {
  lab[row][column] = VIRUS;
  for (int d = 0; d < 4; d++) {
    int r = row + DR[d];
    int c = column + DC[d];
    if (r < 0 || r >= N || c < 0 || c >= N) {
      continue;
    }
    if (lab[r][c] != EMPTY) {
      continue;
    }
    spread(lab, r, c);
  }
}
// endregion
}

namespace firstVirusOnly {
// region: first-virus-only
int attempt(const Lab& original, const vector<int>& picked) {
  Lab copy = copyOf(original);
  build(copy, picked);
  for (auto [row, column] : viruses(copy)) {
    spread(copy, row, column);
    break;
  }
  int safe = countEmpty(copy);
  return safe;
}
// endregion
}

namespace wallOnVirus {
// region: wall-on-virus
vector<int> emptyCells(const Lab& lab) {
  vector<int> cells;
  for (int i = 0; i < N * M; i++) {
    int row = i / M;
    int column = i % M;
    if (lab[row][column] != WALL) cells.push_back(i);
  }
  return cells;
}
// endregion
}

namespace rowWraparound {
// region: row-wraparound
void spreadFlat(Lab& lab, int i) {
  int row = i / M;
  int column = i % M;
  lab[row][column] = VIRUS;
  for (int d = 0; d < 4; d++) {
    int next = i + DR[d] * M + DC[d];
    int r = next / M;
    int c = next % M;
    if (next < 0 || next >= N * M) {
      continue;
    }
    if (lab[r][c] != EMPTY) {
      continue;
    }
    spreadFlat(lab, next);
  }
}
// endregion
}
