#include <algorithm>
#include <array>
#include <deque>
#include <iostream>
#include <vector>

using Box = std::vector<std::vector<int>>;
// A row, a column and a day.
using Queue = std::deque<std::array<int, 3>>;

const int EMPTY = -1, UNRIPE = 0, RIPE = 1;

// Up, right, down, left.
const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};

// region: read
Box readBox() {
  int M, N;
  std::cin >> M >> N;
  Box box(N, std::vector<int>(M));
  for (auto& row : box) {
    for (int& cell : row) std::cin >> cell;
  }
  return box;
}
// endregion

bool inside(const Box& box, int r, int c) {
  return r >= 0 && r < (int)box.size() && c >= 0 && c < (int)box[0].size();
}

// region: sources
Queue sources(const Box& box) {
  Queue queue;
  int N = box.size(), M = box[0].size();
  for (int row = 0; row < N; row++) {
    for (int column = 0; column < M; column++) {
      if (box[row][column] == RIPE) {
        queue.push_back({row, column, 0});
        // step: source
      }
    }
  }
  return queue;
}
// endregion

// region: spread
int spread(Box& box, Queue& queue) {
  int days = 0;
  while (!queue.empty()) {
    auto [row, column, day] = queue.front();
    queue.pop_front();
    days = std::max(days, day);
    // step: take
    for (int d = 0; d < 4; d++) {
      int r = row + DR[d];
      int c = column + DC[d];
      if (inside(box, r, c) && box[r][c] == UNRIPE) {
        box[r][c] = RIPE;
        queue.push_back({r, c, day + 1});
        // step: ripen
      }
    }
  }
  return days;
}
// endregion

// region: answer
int answer(const Box& box, int days) {
  for (const auto& cells : box) {
    for (int cell : cells) {
      if (cell == UNRIPE) {
        // step: stuck
        return -1;
      }
    }
  }
  // step: done
  return days;
}
// endregion

// region: together
int ripenAll(Box& box) {
  Queue queue = sources(box);
  int days = spread(box, queue);
  return answer(box, days);
}
// endregion

int main() {
  std::ios::sync_with_stdio(false);
  Box box = readBox();
  std::cout << ripenAll(box) << '\n';
  return 0;
}
