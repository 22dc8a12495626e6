# region: wood
def wood(trees, saw):
    return sum(tree - saw for tree in trees if tree > saw)
# endregion


# region: search
def solve(M, trees):
    low = 0
    high = max(trees)
    best = 0
    while low <= high:
        mid = (low + high) // 2
        total = wood(trees, mid)
        if total >= M:
            best = mid
            low = mid + 1
            # step: enough
        else:
            high = mid - 1
            # step: short
    # step: done
    return best
# endregion


N, M = map(int, input().split())
print(solve(M, list(map(int, input().split()))))
