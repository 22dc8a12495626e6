"""Other ways to write a part of main.py. Each gives the parts that swapped.py puts in."""

from itertools import combinations, permutations

from main import DC, DR, EMPTY, VIRUS
from main import attempt, build, copy_of, count_empty, empty_cells, spread, viruses


def choosing_by(choose):
    def solve(original):
        return max(attempt(original, picked) for picked in choose(empty_cells(original), 3))

    return {"solve": solve}


def loops():
    return choosing_by(combinations)


def every_order():
    return choosing_by(permutations)


def by_rows():
    def solve(original):
        N, M = len(original), len(original[0])
        picked = [0, 0, 0]
        best = 0

        # region: search-by-rows
        def pick(row, column, depth):
            nonlocal best
            if depth == 3:
                best = max(best, attempt(original, picked))
                return
            for r in range(row, N):
                first = column if r == row else 0
                for c in range(first, M):
                    if original[r][c] != EMPTY:
                        continue
                    picked[depth] = r * M + c
                    pick(r, c + 1, depth + 1)
        # endregion

        pick(0, 0, 0)
        return best

    return {"solve": solve}


def by_index(spread_flat):
    return {"spread": lambda lab, row, column: spread_flat(lab, row * len(lab[0]) + column)}


def flat():
    # region: spread-flat
    def spread_flat(lab, i):
        N, M = len(lab), len(lab[0])
        row = i // M
        column = i % M
        lab[row][column] = VIRUS
        # step: infect
        for d in range(4):
            next = i + DR[d] * M + DC[d]
            r = row + DR[d]
            c = column + DC[d]
            if r < 0 or r >= N or c < 0 or c >= M:
                # step: outside
                continue
            if lab[r][c] != EMPTY:
                # step: blocked
                continue
            spread_flat(lab, next)
    # endregion
    return by_index(spread_flat)


def subtracting():
    # region: attempt-subtracting
    def attempt(original, picked):
        copy = copy_of(original)
        build(copy, picked)
        sources = viruses(copy)
        for row, column in sources:
            spread(copy, row, column)
        lost = len(viruses(copy)) - len(sources)
        safe = count_empty(original) - lost - 3
        return safe
    # endregion
    return {"attempt": attempt}


def assign():
    # region: map-assign
    def copy_of(original):
        return original
    # endregion
    return {"copy_of": copy_of}
