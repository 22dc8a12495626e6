// Each region stands in for one of main.cpp.

namespace signsCancel {
// region: signs-cancel
Table tabulate(const vector<Place>& houses, const vector<Place>& shops) {
  Table dist;
  for (Place house : houses) {
    vector<int> line;
    for (Place shop : shops) {
      int down = shop.row - house.row;
      int across = shop.column - house.column;
      line.push_back(abs(down + across));
    }
    dist.push_back(line);
  }
  return dist;
}
// endregion
}

namespace nearestKept {
// region: nearest-kept
int costOf(const Table& dist, const vector<int>& picked) {
  int total = 0;
  int nearest = INT_MAX;
  for (const vector<int>& line : dist) {
    for (int s : picked) nearest = min(nearest, line[s]);
    total += nearest;
  }
  return total;
}
// endregion
}

namespace lastShopLost {
// region: last-shop-lost
vector<int> picked;
int best = INT_MAX;

void pick(const Table& dist, int K, int M, int start, int depth) {
  if (start == K) return;
  if (depth == M) {
    int total = costOf(dist, picked);
    best = min(best, total);
    return;
  }
  for (int i = start; i < K; i++) {
    picked.push_back(i);
    pick(dist, K, M, i + 1, depth + 1);
    picked.pop_back();
  }
}

int search(const Table& dist, int K, int M) {
  pick(dist, K, M, 0, 0);
  return best;
}
// endregion
}

namespace smallInfinity {
// region: small-infinity
vector<int> picked;
int best = 100;

void pick(const Table& dist, int K, int M, int start, int depth) {
  if (depth == M) {
    int total = costOf(dist, picked);
    best = min(best, total);
    return;
  }
  for (int i = start; i < K; i++) {
    picked.push_back(i);
    pick(dist, K, M, i + 1, depth + 1);
    picked.pop_back();
  }
}

int search(const Table& dist, int K, int M) {
  pick(dist, K, M, 0, 0);
  return best;
}
// endregion
}

namespace bestAlone {
// region: best-alone
int search(const Table& dist, int K, int M) {
  vector<pair<int, int>> ranked;
  for (int s = 0; s < K; s++) ranked.push_back({costOf(dist, {s}), s});
  sort(ranked.begin(), ranked.end());
  vector<int> picked;
  for (int i = 0; i < M; i++) picked.push_back(ranked[i].second);
  return costOf(dist, picked);
}
// endregion
}

namespace bestNext {
// region: best-next
int search(const Table& dist, int K, int M) {
  vector<int> picked;
  for (int round = 0; round < M; round++) {
    pair<int, int> next = {INT_MAX, 0};
    for (int s = 0; s < K; s++) {
      if (count(picked.begin(), picked.end(), s)) continue;
      picked.push_back(s);
      next = min(next, {costOf(dist, picked), s});
      picked.pop_back();
    }
    picked.push_back(next.second);
  }
  return costOf(dist, picked);
}
// endregion
}
