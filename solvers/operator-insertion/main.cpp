#include <algorithm>
#include <climits>
#include <iostream>

int N;
int A[11];
// How many +, -, * and / are still unused. With "using namespace std", call it something else.
int left[4];

// region: apply
int apply(int value, int op, int by) {
  if (op == 0) return value + by;
  if (op == 1) return value - by;
  if (op == 2) return value * by;
  // Integer division already cuts toward zero.
  return value / by;
}
// endregion

// region: start
int largest = INT_MIN;
int smallest = INT_MAX;
// endregion

// region: search
void search(int index, int value) {
  if (index == N) {
    largest = std::max(largest, value);
    smallest = std::min(smallest, value);
    // step: leaf
    return;
  }
  for (int op = 0; op < 4; op++) {
    if (left[op] == 0) continue;
    left[op]--;
    int next = apply(value, op, A[index]);
    // step: choose
    search(index + 1, next);
    left[op]++;
    // step: undo
  }
}
// endregion

void read() {
  std::cin >> N;
  for (int i = 0; i < N; i++) std::cin >> A[i];
  for (int& count : left) std::cin >> count;
}

int main() {
  read();
  search(1, A[0]);
  std::cout << largest << "\n" << smallest << "\n";
  return 0;
}
