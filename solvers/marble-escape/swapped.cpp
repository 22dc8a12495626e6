// main.cpp with one part swapped. Its argument names a mistake: red-first.
#include <stdexcept>

#define main plainMain
#include "main.cpp"
#undef main
#include "mistakes.cpp"

/** The search, with any parts. */
struct Parts {
  array<int, 2> (*tilt)(const string&, int, int, int);
  int (*key)(int, int);
  bool (*canTilt)(int);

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
          continue;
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
};

int run(const string& name, const string& cells, int M) {
  if (name == "red-first") return redFirst::search(cells, M);
  if (name == "back-out-of-hole") return Parts{backOutOfHole::tilt, key, canTilt}.search(cells, M);
  if (name == "shared-cell") return Parts{sharedCell::tilt, key, canTilt}.search(cells, M);
  if (name == "letters-block") return Parts{lettersBlock::tilt, key, canTilt}.search(cells, M);
  if (name == "red-only") return Parts{tilt, redOnly::key, canTilt}.search(cells, M);
  if (name == "gives-up") return givesUp::search(cells, M);
  if (name == "eleven-tilts") return Parts{tilt, key, elevenTilts::canTilt}.search(cells, M);
  if (name == "nine-tilts") return Parts{tilt, key, nineTilts::canTilt}.search(cells, M);
  throw std::invalid_argument("No mistake is named " + name);
}

int main(int count, char** arguments) {
  int N, M;
  std::cin >> N >> M;
  string cells, row;
  while (std::cin >> row) cells += row;
  std::cout << run(count > 1 ? arguments[1] : "", cells, M) << '\n';
}
