"""Parts of main.py with one fault each. mistakes.ts explains them, and swapped.py runs them."""

from main import DC, DR, EMPTY, VIRUS, WALL
from main import attempt, build, copy_of, count_empty, empty_cells, spread, viruses
from variants import by_index


def shallow_copy():
    # region: map-shallow
    # region: shallow-copy
    def copy_of(original):
        return original[:]
    # endregion
    # endregion
    return {"copy_of": copy_of}


def lost_copy():
    # region: lost-copy
    def attempt(original, picked):
        copy = copy_of(original)
        build(copy, picked)
        work = [[EMPTY] * len(row) for row in original]
        for row, column in viruses(copy):
            spread(work, row, column)
        safe = count_empty(work)
        return safe
    # endregion
    return {"attempt": attempt}


def column_start_carried():
    def solve(original):
        N, M = len(original), len(original[0])
        picked = [0, 0, 0]
        best = 0

        # region: column-start-carried
        def pick(row, column, depth):
            nonlocal best
            if depth == 3:
                best = max(best, attempt(original, picked))
                return
            for r in range(row, N):
                for c in range(column, M):
                    if original[r][c] != EMPTY:
                        continue
                    picked[depth] = r * M + c
                    pick(r, c + 1, depth + 1)
        # endregion

        pick(0, 0, 0)
        return best

    return {"solve": solve}


def skips_last_empty():
    def solve(original):
        empty = empty_cells(original)
        picked = [0, 0, 0]
        best = 0

        # region: skips-last-empty
        def pick(start, depth):
            nonlocal best
            if depth == 3:
                safe = attempt(original, picked)
                best = max(best, safe)
                return
            for i in range(start, len(empty) - 1):
                picked[depth] = empty[i]
                pick(i + 1, depth + 1)
        # endregion

        pick(0, 0)
        return best

    return {"solve": solve}


def skips_first_cell():
    # region: skips-first-cell
    def empty_cells(lab):
        N, M = len(lab), len(lab[0])
        cells = []
        for i in range(1, N * M):
            row = i // M
            column = i % M
            if lab[row][column] == EMPTY:
                cells.append(i)
        return cells
    # endregion
    return {"empty_cells": empty_cells}


def walls_not_subtracted():
    # region: walls-not-subtracted
    def attempt(original, picked):
        copy = copy_of(original)
        build(copy, picked)
        sources = viruses(copy)
        for row, column in sources:
            spread(copy, row, column)
        lost = len(viruses(copy)) - len(sources)
        safe = count_empty(original) - lost
        return safe
    # endregion
    return {"attempt": attempt}


def n_m_swapped():
    # region: n-m-swapped
    def spread(lab, row, column):
        N, M = len(lab), len(lab[0])
        lab[row][column] = VIRUS
        for d in range(4):
            r = row + DR[d]
            c = column + DC[d]
            if r < 0 or r >= N or c < 0 or c >= N:
                continue
            if lab[r][c] != EMPTY:
                continue
            spread(lab, r, c)
    # endregion
    return {"spread": spread}


def first_virus_only():
    # region: first-virus-only
    def attempt(original, picked):
        copy = copy_of(original)
        build(copy, picked)
        for row, column in viruses(copy):
            spread(copy, row, column)
            break
        safe = count_empty(copy)
        return safe
    # endregion
    return {"attempt": attempt}


def wall_on_virus():
    # region: wall-on-virus
    def empty_cells(lab):
        N, M = len(lab), len(lab[0])
        cells = []
        for i in range(N * M):
            row = i // M
            column = i % M
            if lab[row][column] != WALL:
                cells.append(i)
        return cells
    # endregion
    return {"empty_cells": empty_cells}


def row_wraparound():
    # region: row-wraparound
    def spread_flat(lab, i):
        N, M = len(lab), len(lab[0])
        row = i // M
        column = i % M
        lab[row][column] = VIRUS
        for d in range(4):
            next = i + DR[d] * M + DC[d]
            r = next // M
            c = next % M
            if next < 0 or next >= N * M:
                continue
            if lab[r][c] != EMPTY:
                continue
            spread_flat(lab, next)
    # endregion
    return by_index(spread_flat)
