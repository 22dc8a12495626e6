// Parts of main.cpp with one fault each. mistakes.ts explains them, and swapped.cpp runs them.

namespace redFirst {
// region: red-first
int search(const string& cells, int M) {
  int red = cells.find('R');
  int blue = cells.find('B');
  std::queue<array<int, 3>> queue;
  queue.push({red, blue, 0});
  std::set<int> seen = {key(red, blue)};
  while (!queue.empty()) {
    auto [red, blue, tilts] = queue.front();
    queue.pop();
    if (!canTilt(tilts)) {
      break;
    }
    for (int delta : deltas(M)) {
      auto [r, b] = tilt(cells, red, blue, delta);
      if (cells[r] == 'O') {
        return tilts + 1;
      }
      if (cells[b] == 'O') {
        continue;
      }
      if (seen.count(key(r, b))) {
        continue;
      }
      seen.insert(key(r, b));
      queue.push({r, b, tilts + 1});
    }
  }
  return -1;
}
// endregion
}

namespace backOutOfHole {
// region: back-out-of-hole
array<int, 2> tilt(
    const string& cells, int red, int blue, int delta) {
  int r = roll(cells, red, delta);
  int b = roll(cells, blue, delta);
  if (r == b) {
    if (std::abs(r - red) > std::abs(b - blue)) {
      r -= delta;
    } else {
      b -= delta;
    }
  }
  return {r, b};
}
// endregion
}

namespace sharedCell {
// region: shared-cell
array<int, 2> tilt(
    const string& cells, int red, int blue, int delta) {
  int r = roll(cells, red, delta);
  int b = roll(cells, blue, delta);
  return {r, b};
}
// endregion
}

namespace lettersBlock {
// region: letters-block
// Where a marble would end if it were alone.
int roll(const string& cells, int at, int delta) {
  while (cells[at] != 'O'
      && (cells[at + delta] == '.' || cells[at + delta] == 'O')) {
    at += delta;
  }
  return at;
}
// endregion

array<int, 2> tilt(
    const string& cells, int red, int blue, int delta) {
  int r = roll(cells, red, delta);
  int b = roll(cells, blue, delta);
  if (r == b && cells[r] != 'O') {
    if (std::abs(r - red) > std::abs(b - blue)) {
      r -= delta;
    } else {
      b -= delta;
    }
  }
  return {r, b};
}
}

namespace redOnly {
// region: red-only
// A board has at most 100 cells.
int key(int red, int blue) {
  return red;
}
// endregion
}

namespace givesUp {
// region: gives-up
int search(const string& cells, int M) {
  int red = cells.find('R');
  int blue = cells.find('B');
  std::queue<array<int, 3>> queue;
  queue.push({red, blue, 0});
  std::set<int> seen = {key(red, blue)};
  while (!queue.empty()) {
    auto [red, blue, tilts] = queue.front();
    queue.pop();
    if (!canTilt(tilts)) {
      break;
    }
    for (int delta : deltas(M)) {
      auto [r, b] = tilt(cells, red, blue, delta);
      if (cells[b] == 'O') {
        return -1;
      }
      if (cells[r] == 'O') {
        return tilts + 1;
      }
      if (seen.count(key(r, b))) {
        continue;
      }
      seen.insert(key(r, b));
      queue.push({r, b, tilts + 1});
    }
  }
  return -1;
}
// endregion
}

namespace elevenTilts {
// region: eleven-tilts
bool canTilt(int tilts) {
  return tilts <= 10;
}
// endregion
}

namespace nineTilts {
// region: nine-tilts
bool canTilt(int tilts) {
  return tilts + 1 < 10;
}
// endregion
}
