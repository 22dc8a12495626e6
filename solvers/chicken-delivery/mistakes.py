# Each region stands in for one of main.py.


# region: signs-cancel
def tabulate(houses, shops):
    dist = []
    for house in houses:
        line = []
        for shop in shops:
            down = shop[0] - house[0]
            across = shop[1] - house[1]
            line.append(abs(down + across))
        dist.append(line)
    return dist
# endregion


# region: nearest-kept
def cost_of(dist, picked):
    total = 0
    nearest = inf
    for line in dist:
        for s in picked:
            nearest = min(nearest, line[s])
        total += nearest
    return total
# endregion


# region: last-shop-lost
def search(dist, K, M):
    picked = []
    best = inf

    def pick(start, depth):
        nonlocal best
        if start == K:
            return
        if depth == M:
            total = cost_of(dist, picked)
            best = min(best, total)
            return
        for i in range(start, K):
            picked.append(i)
            pick(i + 1, depth + 1)
            picked.pop()

    pick(0, 0)
    return best
# endregion


# region: small-infinity
def search(dist, K, M):
    picked = []
    best = 100

    def pick(start, depth):
        nonlocal best
        if depth == M:
            total = cost_of(dist, picked)
            best = min(best, total)
            return
        for i in range(start, K):
            picked.append(i)
            pick(i + 1, depth + 1)
            picked.pop()

    pick(0, 0)
    return best
# endregion


# region: best-alone
def search(dist, K, M):
    ranked = sorted(range(K), key=lambda s: cost_of(dist, [s]))
    return cost_of(dist, ranked[:M])
# endregion


# region: best-next
def search(dist, K, M):
    picked = []
    while len(picked) < M:
        closed = [s for s in range(K) if s not in picked]
        picked.append(min(closed, key=lambda s: cost_of(dist, picked + [s])))
    return cost_of(dist, picked)
# endregion
