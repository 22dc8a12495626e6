# region: pack
def solve(K, items):
    best = [0] * (K + 1)
    for weight, value in items:
        for w in range(K, weight - 1, -1):
            take = best[w - weight] + value
            best[w] = max(best[w], take)
            # step: update
    return best[K]
# endregion


N, K = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(N)]
print(solve(K, items))
