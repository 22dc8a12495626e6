#include <vector>

std::vector<int> numbers;
int target;

// region: search
int search(int index, int sum) {
  if (index == numbers.size()) {
    int ways = sum == target ? 1 : 0;
    // step: leaf
    return ways;
  }
  int number = numbers[index];
  // step: branch
  int plus = search(index + 1, sum + number);
  int minus = search(index + 1, sum - number);
  int ways = plus + minus;
  // step: add
  return ways;
}

int solution(std::vector<int> given, int goal) {
  numbers = given;
  target = goal;
  return search(0, 0);
}
// endregion
