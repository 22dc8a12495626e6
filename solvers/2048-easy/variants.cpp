// Other ways to write a part of main.cpp. swapped.cpp includes and runs them.

void pack(vector<int>& line) {
  std::fill(std::remove(line.begin(), line.end(), 0), line.end(), 0);
}

namespace passes {
// region: passes
void slide(vector<int>& line) {
  int n = line.size();
  pack(line);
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

namespace shallowCopy {
// region: shallow-copy
// Copying row pointers copies no row.
using Board = vector<int*>;

Board copy(const Board& board) {
  return board;
}
// endregion
}

namespace noCopy {
// region: no-copy
// Copying a pointer copies no array.
using Board = int**;

Board copy(const Board& board) {
  return board;
}
// endregion
}
