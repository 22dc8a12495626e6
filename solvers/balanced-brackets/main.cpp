#include <iostream>
#include <stack>
#include <string>

// region: check
bool isBalanced(const std::string& line) {
  std::stack<char> stack;
  for (char c : line) {
    if (c == '(' || c == '[') {
      stack.push(c);
      // step: push
    } else if (c == ')' || c == ']') {
      if (stack.empty()) {
        // step: empty
        return false;
      }
      char partner = c == ')' ? '(' : '[';
      if (stack.top() != partner) {
        // step: mismatch
        return false;
      }
      stack.pop();
      // step: pop
    }
  }
  bool isEmpty = stack.empty();
  // step: end
  return isEmpty;
}
// endregion

int main() {
  // region: lines
  std::string line;
  while (std::getline(std::cin, line)) {
    if (line == ".") break;
    std::cout << (isBalanced(line) ? "yes" : "no") << "\n";
  }
  // endregion
}
