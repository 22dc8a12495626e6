import sys

# One patch can be 2,500 calls deep, and Python allows 1,000 unless told otherwise.
sys.setrecursionlimit(10_000)


# region: visit
# Up, right, down, left.
DX = [0, 1, 0, -1]
DY = [-1, 0, 1, 0]

def visit(x, y):
    visited[y][x] = True
    # step: visit
    for dx, dy in zip(DX, DY):
        nx, ny = x + dx, y + dy
        if 0 <= nx < M and 0 <= ny < N:
            if field[ny][nx] and not visited[ny][nx]:
                visit(nx, ny)
# endregion


# region: scan
def count_patches():
    count = 0
    for y in range(N):
        for x in range(M):
            if not field[y][x]:
                continue
            if visited[y][x]:
                # step: skip
                continue
            visit(x, y)
            count += 1
            # step: found
    # step: done
    return count
# endregion


# region: cases
for _ in range(int(sys.stdin.readline())):
    M, N, K = map(int, sys.stdin.readline().split())
    field = [[False] * 50 for _ in range(50)]
    visited = [[False] * 50 for _ in range(50)]
    for _ in range(K):
        x, y = map(int, sys.stdin.readline().split())
        field[y][x] = True
        # step: plant
    print(count_patches())
# endregion
