#include <array>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <set>
#include <string>

using std::array;
using std::string;

// region: roll
// Where a marble would end if it were alone.
int roll(const string& cells, int at, int delta) {
  while (cells[at] != 'O' && cells[at + delta] != '#') {
    at += delta;
  }
  return at;
}
// endregion

// region: tilt
array<int, 2> tilt(
    const string& cells, int red, int blue, int delta) {
  int r = roll(cells, red, delta);
  // step: red
  int b = roll(cells, blue, delta);
  // step: blue
  if (r == b && cells[r] != 'O') {
    if (std::abs(r - red) > std::abs(b - blue)) {
      r -= delta;
      // step: redBack
    } else {
      b -= delta;
      // step: blueBack
    }
  }
  // step: rest
  return {r, b};
}
// endregion

// region: key
// A board has at most 100 cells.
int key(int red, int blue) {
  return red * 100 + blue;
}
// endregion

// region: limit
bool canTilt(int tilts) {
  return tilts < 10;
}
// endregion

// Up, down, left, right, on a board of M columns.
array<int, 4> deltas(int M) {
  return {-M, M, -1, 1};
}

// region: search
int search(const string& cells, int M) {
  int red = cells.find('R');
  int blue = cells.find('B');
  std::queue<array<int, 3>> queue;
  queue.push({red, blue, 0});
  std::set<int> seen = {key(red, blue)};
  // step: start
  while (!queue.empty()) {
    auto [red, blue, tilts] = queue.front();
    queue.pop();
    // step: take
    if (!canTilt(tilts)) {
      // step: spent
      break;
    }
    for (int delta : deltas(M)) {
      auto [r, b] = tilt(cells, red, blue, delta);
      if (cells[b] == 'O') {
        // step: lose
        continue;
      }
      if (cells[r] == 'O') {
        // step: win
        return tilts + 1;
      }
      if (seen.count(key(r, b))) {
        // step: repeat
        continue;
      }
      seen.insert(key(r, b));
      queue.push({r, b, tilts + 1});
      // step: add
    }
  }
  // step: fail
  return -1;
}
// endregion

int main() {
  int N, M;
  std::cin >> N >> M;
  string cells, row;
  while (N-- > 0 && std::cin >> row) cells += row;
  std::cout << search(cells, M) << '\n';
  return 0;
}
