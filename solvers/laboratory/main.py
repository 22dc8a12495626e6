EMPTY, WALL, VIRUS = 0, 1, 2

# region: directions
# Up, right, down, left.
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]
# endregion


# region: empty-cells
def empty_cells(lab):
    N, M = len(lab), len(lab[0])
    cells = []
    for i in range(N * M):
        row = i // M
        column = i % M
        if lab[row][column] == EMPTY:
            cells.append(i)
    return cells
# endregion


# region: map-copy
def copy_of(original):
    return [row[:] for row in original]
# endregion


def build(lab, picked):
    M = len(lab[0])
    for i in picked:
        lab[i // M][i % M] = WALL


def viruses(lab):
    found = []
    for row, cells in enumerate(lab):
        for column, cell in enumerate(cells):
            if cell == VIRUS:
                found.append((row, column))
    return found


# region: spread
def spread(lab, row, column):
    N, M = len(lab), len(lab[0])
    lab[row][column] = VIRUS
    # step: infect
    for d in range(4):
        r = row + DR[d]
        c = column + DC[d]
        if r < 0 or r >= N or c < 0 or c >= M:
            # step: outside
            continue
        if lab[r][c] != EMPTY:
            # step: blocked
            continue
        spread(lab, r, c)
# endregion


def count_empty(lab):
    return sum(row.count(EMPTY) for row in lab)


# region: attempt
def attempt(original, picked):
    copy = copy_of(original)
    # step: copy
    build(copy, picked)
    # step: build
    for row, column in viruses(copy):
        spread(copy, row, column)
    # step: spread
    safe = count_empty(copy)
    # step: count
    return safe
# endregion


def solve(original):
    empty = empty_cells(original)
    picked = [0, 0, 0]
    best = 0

    # region: search
    def pick(start, depth):
        nonlocal best
        if depth == 3:
            safe = attempt(original, picked)
            best = max(best, safe)
            # step: score
            return
        for i in range(start, len(empty)):
            picked[depth] = empty[i]
            pick(i + 1, depth + 1)
    # endregion

    pick(0, 0)
    return best


def main():
    N, M = map(int, input().split())
    original = [list(map(int, input().split())) for _ in range(N)]
    print(solve(original))


if __name__ == "__main__":
    main()
