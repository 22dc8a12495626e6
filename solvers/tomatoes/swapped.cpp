// main.cpp with one part swapped. Its argument names a variant or a mistake: recursive, depth-first.
#include <stdexcept>
#include <string>

#define main plainMain
#include "main.cpp"
#undef main
#include "variants.cpp"
#include "mistakes.cpp"

int recursively(Box& box) {
  int days = 0;
  for (auto [row, column, day] : sources(box)) days = std::max(days, visit(box, row, column, day));
  return answer(box, days);
}

int run(const std::string& name) {
  Box box = name == "rows-first" ? rowsFirst::readBox() : readBox();
  Queue queue = sources(box);
  if (name == "recursive") return recursively(box);
  if (name == "rows-first") return ripenAll(box);
  if (name == "depth-first") return answer(box, depthFirst::spread(box, queue));
  if (name == "marked-late") return answer(box, markedLate::spread(box, queue));
  if (name == "one-at-a-time") return oneAtATime::ripenAll(box);
  if (name == "first-source-only") return answer(box, spread(box, queue = firstSourceOnly::sources(box)));
  if (name == "counts-tomatoes") return answer(box, countsTomatoes::spread(box, queue));
  if (name == "starts-at-one") return answer(box, spread(box, queue = startsAtOne::sources(box)));
  if (name == "no-last-look") return noLastLook::answer(box, spread(box, queue));
  if (name == "empty-as-unripe") return emptyAsUnripe::answer(box, spread(box, queue));
  throw std::invalid_argument("No variant or mistake is named " + name);
}

int main(int count, char** arguments) {
  std::cout << run(count > 1 ? arguments[1] : "") << '\n';
}
