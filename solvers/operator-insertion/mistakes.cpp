// Parts of main.cpp with one fault each. mistakes.ts explains them, and swapped.cpp runs them.

namespace floorDivision {
// region: floor-division
int apply(int value, int op, int by) {
  if (op == 0) return value + by;
  if (op == 1) return value - by;
  if (op == 2) return value * by;
  return std::floor(1.0 * value / by);
}
// endregion
}

namespace zeroStart {
// region: zero-start
int largest = 0;
int smallest = INT_MAX;
// endregion
}

namespace noUndo {
// region: no-undo
void search(int index, int value) {
  if (index == N) {
    largest = std::max(largest, value);
    smallest = std::min(smallest, value);
    return;
  }
  for (int op = 0; op < 4; op++) {
    if (left[op] == 0) continue;
    left[op]--;
    int next = apply(value, op, A[index]);
    search(index + 1, next);
  }
}
// endregion
}

namespace elseIf {
// region: else-if
void search(int index, int value) {
  if (index == N) {
    if (value > largest) largest = value;
    else if (value < smallest) smallest = value;
    return;
  }
  for (int op = 0; op < 4; op++) {
    if (left[op] == 0) continue;
    left[op]--;
    int next = apply(value, op, A[index]);
    search(index + 1, next);
    left[op]++;
  }
}
// endregion
}

namespace precedence {
// region: precedence
// As in school: a term is finished before it is added.
void search(int index, int sum, int term) {
  if (index == N) {
    int value = sum + term;
    largest = std::max(largest, value);
    smallest = std::min(smallest, value);
    return;
  }
  for (int op = 0; op < 4; op++) {
    if (left[op] == 0) continue;
    left[op]--;
    int next = apply(op < 2 ? 0 : term, op, A[index]);
    search(index + 1, op < 2 ? sum + term : sum, next);
    left[op]++;
  }
}
// endregion
}
