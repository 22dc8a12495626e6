import sys
from heapq import heappop, heappush
from math import inf

read = sys.stdin.readline
V, E = map(int, read().split())
K = int(read())
# region: link
out = [[] for _ in range(V + 1)]
for _ in range(E):
    v, to, weight = map(int, read().split())
    out[v].append((to, weight))
# endregion
# region: search
distance = [inf] * (V + 1)
done = [False] * (V + 1)
queue = [(0, K)]
distance[K] = 0
while queue:
    cost, v = heappop(queue)
    if done[v]:
        # step: skip
        continue
    done[v] = True
    # step: settle
    for to, weight in out[v]:
        if cost + weight >= distance[to]:
            # step: keep
            continue
        distance[to] = cost + weight
        heappush(queue, (distance[to], to))
        # step: improve
# endregion
print("\n".join("INF" if d == inf else str(d) for d in distance[1:]))
