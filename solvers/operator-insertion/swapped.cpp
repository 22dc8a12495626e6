// main.cpp with one part swapped. Its argument names a variant or a mistake: permutations, no-undo.
#include <cmath>
#include <stdexcept>
#include <string>

#define main plainMain
#include "main.cpp"
#undef main
#include "variants.cpp"
#include "mistakes.cpp"

int main(int, char** arguments) {
  std::string name = arguments[1];
  read();
  for (int op = 0, i = 0; op < 4; op++) {
    for (int count = 0; count < left[op]; count++) ops[i++] = op;
  }
  if (name == "permutations") {
    permute(1, A[0]);
  } else if (name == "floor-division") {
    do {
      int value = A[0];
      for (int i = 1; i < N; i++) value = floorDivision::apply(value, ops[i - 1], A[i]);
      keep(value);
    } while (std::next_permutation(ops, ops + N - 1));
  } else if (name == "zero-start") {
    largest = zeroStart::largest;
    smallest = zeroStart::smallest;
    search(1, A[0]);
  } else if (name == "no-undo") {
    noUndo::search(1, A[0]);
  } else if (name == "else-if") {
    smallest = 1000000000;
    elseIf::search(1, A[0]);
  } else if (name == "precedence") {
    precedence::search(1, 0, A[0]);
  } else {
    throw std::invalid_argument("No variant or mistake named " + name);
  }
  std::cout << largest << "\n" << smallest << "\n";
}
