// The flood fill's recursion in place of the queue. swapped.cpp runs it.

// region: recursive
int visit(Box& box, int row, int column, int day) {
  int days = day;
  for (int d = 0; d < 4; d++) {
    int r = row + DR[d];
    int c = column + DC[d];
    if (inside(box, r, c) && box[r][c] == UNRIPE) {
      box[r][c] = RIPE;
      // step: ripen
      days = std::max(days, visit(box, r, c, day + 1));
    }
  }
  return days;
}
// endregion
