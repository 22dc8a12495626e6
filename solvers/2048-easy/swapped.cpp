// main.cpp with one part swapped. Its argument names a variant or a mistake: passes, merge-twice.
#include <cstdlib>
#include <set>
#include <stdexcept>
#include <string>

#define main plainMain
#include "main.cpp"
#undef main
#include "variants.cpp"
#include "mistakes.cpp"

Board board;
int n;

/** The search on any kind of board, with any parts. */
template <class Rows>
struct Parts {
  void (*slide)(vector<int>&);
  Rows (*copy)(const Rows&);
  int (*worth)(int tile);

  void move(Rows& rows, int direction) {
    int dr = DR[direction], dc = DC[direction];
    int wall = dr + dc > 0 ? 0 : n - 1;
    vector<int> line(n);
    for (int k = 0; k < n; k++) {
      int r = dr == 0 ? k : wall, c = dc == 0 ? k : wall;
      for (int j = 0; j < n; j++) line[j] = rows[r + j * dr][c + j * dc];
      slide(line);
      for (int j = 0; j < n; j++) rows[r + j * dr][c + j * dc] = line[j];
    }
  }

  int search(const Rows& rows, int depth) {
    int best = 0;
    if (depth == 5) {
      for (int i = 0; i < n * n; i++) best = std::max(best, worth(rows[i / n][i % n]));
      return best;
    }
    for (int direction = 0; direction < 4; direction++) {
      Rows next = copy(rows);
      move(next, direction);
      best = std::max(best, search(next, depth + 1));
    }
    return best;
  }
};

int unmarked(int tile) {
  return std::abs(tile);
}

int sliding(void (*slide)(vector<int>&), int (*worth)(int) = unmarked) {
  return Parts<Board>{slide, copy, worth}.search(board, 0);
}

template <class Rows>
int copying(Rows (*copy)(const Rows&), const Rows& rows) {
  return Parts<Rows>{slide, copy, unmarked}.search(rows, 0);
}

int run(const std::string& name) {
  vector<int*> rows;
  for (auto& row : board) rows.push_back(row.data());
  if (name == "passes") return sliding(passes::slide);
  if (name == "shallow-copy") return copying(shallowCopy::copy, rows);
  if (name == "no-copy") return copying(noCopy::copy, rows.data());
  if (name == "board-not-restored") return boardNotRestored::search(board, 0);
  if (name == "merge-twice") return sliding(mergeTwice::slide);
  if (name == "far-side-first") return sliding(farSideFirst::slide);
  if (name == "no-merge-across-gap") return sliding(noMergeAcrossGap::slide);
  if (name == "gap-left-after-merge") return sliding(gapLeftAfterMerge::slide);
  if (name == "merged-flag-not-reset") return sliding(mergedFlagNotReset::slide);
  if (name == "four-moves") return fourMoves::search(board, 0);
  if (name == "six-moves") return sixMoves::search(board, 0);
  if (name == "seen-ignores-depth") return seenIgnoresDepth::search(board, 0);
  if (name == "max-only-on-merge") {
    return sliding(maxOnlyOnMerge::slide, [](int) { return maxOnlyOnMerge::answer; });
  }
  throw std::invalid_argument("No variant or mistake is named " + name);
}

int main(int count, char** arguments) {
  board = readBoard();
  n = board.size();
  std::cout << run(count > 1 ? arguments[1] : "") << '\n';
}
