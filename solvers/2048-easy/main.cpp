#include <algorithm>
#include <iostream>
#include <vector>

using std::vector;

// region: slide
void slide(vector<int>& line) {
  int n = line.size();
  int pointer = 0;
  // step: start
  for (int i = 1; i < n; i++) {
    int tile = line[i];
    line[i] = 0;
    // step: lift
    if (tile == 0) {
      // step: skip
      continue;
    }
    if (line[pointer] == 0) {
      line[pointer] = tile;
      // step: shift
    } else if (line[pointer] == tile) {
      line[pointer] *= 2;
      pointer++;
      // step: merge
    } else {
      pointer++;
      line[pointer] = tile;
      // step: place
    }
  }
}
// endregion

// region: copy
// Copying a vector copies its rows too.
using Board = vector<vector<int>>;

Board copy(const Board& board) {
  return board;
}
// endregion

// region: directions
// Up, down, left, right: the step away from the wall.
const int DR[] = {1, -1, 0, 0};
const int DC[] = {0, 0, 1, -1};
// endregion

// region: move
void move(Board& board, int direction) {
  int n = board.size();
  int dr = DR[direction];
  int dc = DC[direction];
  int wall = dr + dc > 0 ? 0 : n - 1;
  vector<int> line(n);
  for (int k = 0; k < n; k++) {
    int r = dr == 0 ? k : wall;
    int c = dc == 0 ? k : wall;
    for (int j = 0; j < n; j++) {
      line[j] = board[r + j * dr][c + j * dc];
    }
    // step: read
    slide(line);
    // step: slid
    for (int j = 0; j < n; j++) {
      board[r + j * dr][c + j * dc] = line[j];
    }
    // step: write
  }
}
// endregion

int largest(const Board& board) {
  int best = 0;
  for (const auto& row : board) {
    for (int tile : row) best = std::max(best, tile);
  }
  return best;
}

// region: search
int search(Board& board, int depth) {
  // step: call
  if (depth == 5) {
    int tile = largest(board);
    // step: leaf
    return tile;
  }
  int best = 0;
  for (int direction = 0; direction < 4; direction++) {
    Board next = copy(board);
    // step: copied
    move(next, direction);
    // step: moved
    best = std::max(best, search(next, depth + 1));
  }
  return best;
}
// endregion

Board readBoard() {
  int n;
  std::cin >> n;
  Board board(n, vector<int>(n));
  for (auto& row : board) {
    for (int& tile : row) std::cin >> tile;
  }
  return board;
}

int main() {
  Board board = readBoard();
  std::cout << search(board, 0) << '\n';
  return 0;
}
