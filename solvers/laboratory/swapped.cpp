// main.cpp with one part swapped. Its argument names a variant or a mistake: flat, shallow-copy.
#include <functional>
#include <stdexcept>
#include <string>

#define main plainMain
#include "main.cpp"
#undef main
#include "variants.cpp"
#include "mistakes.cpp"

using Attempt = std::function<int(const Lab&, const vector<int>&)>;
using Spread = std::function<void(Lab&, int, int)>;

void loops(Attempt attempt, bool everyOrder = false) {
  int n = empty.size();
  for (int a = 0; a < n; a++) {
    for (int b = a + 1; b < n; b++) {
      for (int c = b + 1; c < n; c++) {
        picked = {empty[a], empty[b], empty[c]};
        do {
          best = std::max(best, attempt(original, picked));
        } while (everyOrder && std::next_permutation(picked.begin(), picked.end()));
      }
    }
  }
}

int infect(Lab& lab, Spread spread) {
  build(lab, picked);
  for (auto [row, column] : viruses(lab)) spread(lab, row, column);
  return countEmpty(lab);
}

void spreading(Spread spread) {
  loops([&](Lab copy, const vector<int>&) { return infect(copy, spread); });
}

void byIndex(void (*spreadFlat)(Lab&, int)) {
  spreading([&](Lab& lab, int row, int column) { spreadFlat(lab, row * M + column); });
}

/** The plain parts take vectors, so each attempt reads and writes back through the pointers. */
template <class Rows>
void copying(Rows (*copyOf)(const Rows&), const Rows& rows) {
  loops([&](const Lab&, const vector<int>&) {
    Rows copy = copyOf(rows);
    Lab lab;
    for (int r = 0; r < N; r++) lab.emplace_back(copy[r], copy[r] + M);
    int safe = infect(lab, spread);
    for (int r = 0; r < N; r++) std::copy_n(lab[r].begin(), M, copy[r]);
    return safe;
  });
}

void chooseAmong(const vector<int>& cells) {
  empty = cells;
  pick(0, 0);
}

void run(const std::string& name) {
  vector<int*> rows;
  for (auto& row : original) rows.push_back(row.data());
  if (name == "loops") return loops(attempt);
  if (name == "every-order") return loops(attempt, true);
  if (name == "by-rows") return byRows::pick(0, 0, 0);
  if (name == "flat") return byIndex(flat::spreadFlat);
  if (name == "subtracting") return loops(subtracting::attempt);
  if (name == "assign") return copying(assign::copyOf, rows.data());
  if (name == "shallow-copy") return copying(shallowCopy::copyOf, rows);
  if (name == "lost-copy") return loops(lostCopy::attempt);
  if (name == "column-start-carried") return columnStartCarried::pick(0, 0, 0);
  if (name == "skips-last-empty") return skipsLastEmpty::pick(0, 0);
  if (name == "skips-first-cell") return chooseAmong(skipsFirstCell::emptyCells(original));
  if (name == "walls-not-subtracted") return loops(wallsNotSubtracted::attempt);
  if (name == "n-m-swapped") return spreading(nMSwapped::spread);
  if (name == "first-virus-only") return loops(firstVirusOnly::attempt);
  if (name == "wall-on-virus") return chooseAmong(wallOnVirus::emptyCells(original));
  if (name == "row-wraparound") return byIndex(rowWraparound::spreadFlat);
  throw std::invalid_argument("No variant or mistake is named " + name);
}

int main(int count, char** arguments) {
  readLab();
  empty = emptyCells(original);
  run(count > 1 ? arguments[1] : "");
  std::cout << best << '\n';
}
