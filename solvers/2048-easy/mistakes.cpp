// Parts of main.cpp with one fault each. mistakes.ts explains them, and swapped.cpp runs them.

namespace boardNotRestored {
// region: board-not-restored
int search(Board& board, int depth) {
  if (depth == 5) {
    int tile = largest(board);
    return tile;
  }
  int best = 0;
  for (int direction = 0; direction < 4; direction++) {
    Board& next = board;
    move(next, direction);
    best = std::max(best, search(next, depth + 1));
  }
  return best;
}
// endregion
}

namespace mergeTwice {
// region: merge-twice
void slide(vector<int>& line) {
  int n = line.size();
  int pointer = 0;
  for (int i = 1; i < n; i++) {
    int tile = line[i];
    line[i] = 0;
    if (tile == 0) {
      continue;
    }
    if (line[pointer] == 0) {
      line[pointer] = tile;
    } else if (line[pointer] == tile) {
      line[pointer] *= 2;
    } else {
      pointer++;
      line[pointer] = tile;
    }
  }
}
// endregion
}

namespace farSideFirst {
// region: far-side-first
void slide(vector<int>& line) {
  int n = line.size();
  pack(line);
  for (int i = n - 1; i > 0; i--) {
    if (line[i - 1] == line[i]) {
      line[i] *= 2;
      line[i - 1] = 0;
    }
  }
  pack(line);
}
// endregion
}

namespace noMergeAcrossGap {
// region: no-merge-across-gap
void slide(vector<int>& line) {
  int n = line.size();
  for (int i = 1; i < n; i++) {
    if (line[i - 1] == line[i]) {
      line[i - 1] *= 2;
      line[i] = 0;
    }
  }
  pack(line);
}
// endregion
}

namespace gapLeftAfterMerge {
// region: gap-left-after-merge
void slide(vector<int>& line) {
  int n = line.size();
  pack(line);
  for (int i = 1; i < n; i++) {
    if (line[i - 1] == line[i]) {
      line[i - 1] *= 2;
      line[i] = 0;
    }
  }
}
// endregion
}

namespace mergedFlagNotReset {
// region: merged-flag-not-reset
void slide(vector<int>& line) {
  int n = line.size();
  int pointer = 0;
  for (int i = 1; i < n; i++) {
    int tile = line[i];
    line[i] = 0;
    if (tile == 0) {
      continue;
    }
    if (line[pointer] == 0) {
      line[pointer] = tile;
    } else if (line[pointer] == tile && tile > 0) {
      // The minus is the mark. Nothing clears it.
      line[pointer] *= -2;
      pointer++;
    } else {
      pointer++;
      line[pointer] = tile;
    }
  }
}
// endregion
}

namespace fourMoves {
// region: four-moves
int search(Board& board, int depth) {
  if (depth == 4) {
    int tile = largest(board);
    return tile;
  }
  int best = 0;
  for (int direction = 0; direction < 4; direction++) {
    Board next = copy(board);
    move(next, direction);
    best = std::max(best, search(next, depth + 1));
  }
  return best;
}
// endregion
}

namespace sixMoves {
// region: six-moves
int search(Board& board, int depth) {
  if (depth > 5) {
    int tile = largest(board);
    return tile;
  }
  int best = 0;
  for (int direction = 0; direction < 4; direction++) {
    Board next = copy(board);
    move(next, direction);
    best = std::max(best, search(next, depth + 1));
  }
  return best;
}
// endregion
}

namespace maxOnlyOnMerge {
int answer = 0;

// region: max-only-on-merge
void slide(vector<int>& line) {
  int n = line.size();
  int pointer = 0;
  for (int i = 1; i < n; i++) {
    int tile = line[i];
    line[i] = 0;
    if (tile == 0) {
      continue;
    }
    if (line[pointer] == 0) {
      line[pointer] = tile;
    } else if (line[pointer] == tile) {
      line[pointer] *= 2;
      // The only place where the answer changes.
      answer = std::max(answer, line[pointer]);
      pointer++;
    } else {
      pointer++;
      line[pointer] = tile;
    }
  }
}
// endregion
}

namespace seenIgnoresDepth {
std::set<Board> seen;

// region: seen-ignores-depth
int search(Board& board, int depth) {
  if (seen.count(board)) return largest(board);
  seen.insert(board);
  if (depth == 5) {
    int tile = largest(board);
    return tile;
  }
  int best = 0;
  for (int direction = 0; direction < 4; direction++) {
    Board next = copy(board);
    move(next, direction);
    best = std::max(best, search(next, depth + 1));
  }
  return best;
}
// endregion
}
