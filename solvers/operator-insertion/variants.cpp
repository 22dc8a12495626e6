// Another right way to search, which swapped.cpp runs.

int ops[10];
bool used[10];

void keep(int value) {
  largest = std::max(largest, value);
  smallest = std::min(smallest, value);
}

// region: permutations
// ops is like {0, 0, 1, 2, 3}.
void permute(int index, int value) {
  if (index == N) {
    keep(value);
    return;
  }
  for (int i = 0; i < N - 1; i++) {
    if (used[i]) continue;
    used[i] = true;
    permute(index + 1, apply(value, ops[i], A[index]));
    used[i] = false;
  }
}
// endregion
