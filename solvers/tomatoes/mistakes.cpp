// Parts of main.cpp with one fault each. mistakes.ts explains them, and swapped.cpp runs them.

namespace rowsFirst {
// region: rows-first
Box readBox() {
  int M, N;
  std::cin >> N >> M;
  Box box(N, std::vector<int>(M));
  for (auto& row : box) {
    for (int& cell : row) std::cin >> cell;
  }
  return box;
}
// endregion
}

namespace depthFirst {
// region: depth-first
int spread(Box& box, Queue& queue) {
  int days = 0;
  while (!queue.empty()) {
    auto [row, column, day] = queue.back();
    queue.pop_back();
    days = std::max(days, day);
    for (int d = 0; d < 4; d++) {
      int r = row + DR[d];
      int c = column + DC[d];
      if (inside(box, r, c) && box[r][c] == UNRIPE) {
        box[r][c] = RIPE;
        queue.push_back({r, c, day + 1});
      }
    }
  }
  return days;
}
// endregion
}

namespace markedLate {
// region: marked-late
int spread(Box& box, Queue& queue) {
  int days = 0;
  while (!queue.empty()) {
    auto [row, column, day] = queue.front();
    queue.pop_front();
    box[row][column] = RIPE;
    days = std::max(days, day);
    for (int d = 0; d < 4; d++) {
      int r = row + DR[d];
      int c = column + DC[d];
      if (inside(box, r, c) && box[r][c] == UNRIPE) {
        queue.push_back({r, c, day + 1});
      }
    }
  }
  return days;
}
// endregion
}

namespace oneAtATime {
// region: one-at-a-time
int ripenAll(Box& box) {
  int days = 0;
  for (auto source : sources(box)) {
    Queue queue = {source};
    days = std::max(days, spread(box, queue));
  }
  return answer(box, days);
}
// endregion
}

namespace firstSourceOnly {
// region: first-source-only
Queue sources(const Box& box) {
  Queue queue;
  int N = box.size(), M = box[0].size();
  for (int row = 0; row < N; row++) {
    for (int column = 0; column < M; column++) {
      if (box[row][column] == RIPE) {
        queue.push_back({row, column, 0});
        return queue;
      }
    }
  }
  return queue;
}
// endregion
}

namespace countsTomatoes {
// region: counts-tomatoes
int spread(Box& box, Queue& queue) {
  int days = 0;
  while (!queue.empty()) {
    auto [row, column, day] = queue.front();
    queue.pop_front();
    for (int d = 0; d < 4; d++) {
      int r = row + DR[d];
      int c = column + DC[d];
      if (inside(box, r, c) && box[r][c] == UNRIPE) {
        box[r][c] = RIPE;
        queue.push_back({r, c, day + 1});
        days++;
      }
    }
  }
  return days;
}
// endregion
}

namespace startsAtOne {
// region: starts-at-one
Queue sources(const Box& box) {
  Queue queue;
  int N = box.size(), M = box[0].size();
  for (int row = 0; row < N; row++) {
    for (int column = 0; column < M; column++) {
      if (box[row][column] == RIPE) {
        queue.push_back({row, column, 1});
      }
    }
  }
  return queue;
}
// endregion
}

namespace noLastLook {
// region: no-last-look
int answer(const Box&, int days) {
  return days;
}
// endregion
}

namespace emptyAsUnripe {
// region: empty-as-unripe
int answer(const Box& box, int days) {
  for (const auto& cells : box) {
    for (int cell : cells) {
      if (cell != RIPE) {
        return -1;
      }
    }
  }
  return days;
}
// endregion
}
