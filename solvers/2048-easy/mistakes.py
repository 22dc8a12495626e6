"""Parts of main.py with one fault each. mistakes.ts explains them, and swapped.py runs them."""

from main import copy, largest, move
from variants import pack


def board_not_restored():
    # region: board-not-restored
    def search(board, depth):
        if depth == 5:
            tile = largest(board)
            return tile
        best = 0
        for direction in range(4):
            next = board
            move(next, direction)
            best = max(best, search(next, depth + 1))
        return best
    # endregion
    return {"search": search}


def merge_twice():
    # region: merge-twice
    def slide(line):
        pointer = 0
        for i in range(1, len(line)):
            tile = line[i]
            line[i] = 0
            if tile == 0:
                continue
            if line[pointer] == 0:
                line[pointer] = tile
            elif line[pointer] == tile:
                line[pointer] *= 2
            else:
                pointer += 1
                line[pointer] = tile
    # endregion
    return {"slide": slide}


def far_side_first():
    # region: far-side-first
    def slide(line):
        pack(line)
        for i in range(len(line) - 1, 0, -1):
            if line[i - 1] == line[i]:
                line[i] *= 2
                line[i - 1] = 0
        pack(line)
    # endregion
    return {"slide": slide}


def no_merge_across_gap():
    # region: no-merge-across-gap
    def slide(line):
        for i in range(1, len(line)):
            if line[i - 1] == line[i]:
                line[i - 1] *= 2
                line[i] = 0
        pack(line)
    # endregion
    return {"slide": slide}


def gap_left_after_merge():
    # region: gap-left-after-merge
    def slide(line):
        pack(line)
        for i in range(1, len(line)):
            if line[i - 1] == line[i]:
                line[i - 1] *= 2
                line[i] = 0
    # endregion
    return {"slide": slide}


def merged_flag_not_reset():
    def unmarked(board):
        return max(abs(tile) for row in board for tile in row)

    # region: merged-flag-not-reset
    def slide(line):
        pointer = 0
        for i in range(1, len(line)):
            tile = line[i]
            line[i] = 0
            if tile == 0:
                continue
            if line[pointer] == 0:
                line[pointer] = tile
            elif line[pointer] == tile and tile > 0:
                # The minus is the mark. Nothing clears it.
                line[pointer] *= -2
                pointer += 1
            else:
                pointer += 1
                line[pointer] = tile
    # endregion
    return {"slide": slide, "largest": unmarked}


def four_moves():
    # region: four-moves
    def search(board, depth):
        if depth == 4:
            tile = largest(board)
            return tile
        best = 0
        for direction in range(4):
            next = copy(board)
            move(next, direction)
            best = max(best, search(next, depth + 1))
        return best
    # endregion
    return {"search": search}


def six_moves():
    # region: six-moves
    def search(board, depth):
        if depth > 5:
            tile = largest(board)
            return tile
        best = 0
        for direction in range(4):
            next = copy(board)
            move(next, direction)
            best = max(best, search(next, depth + 1))
        return best
    # endregion
    return {"search": search}


def max_only_on_merge():
    answer = 0

    # region: max-only-on-merge
    def slide(line):
        nonlocal answer
        pointer = 0
        for i in range(1, len(line)):
            tile = line[i]
            line[i] = 0
            if tile == 0:
                continue
            if line[pointer] == 0:
                line[pointer] = tile
            elif line[pointer] == tile:
                line[pointer] *= 2
                # The only place where the answer changes.
                answer = max(answer, line[pointer])
                pointer += 1
            else:
                pointer += 1
                line[pointer] = tile
    # endregion
    return {"slide": slide, "largest": lambda board: answer}


def seen_ignores_depth():
    seen = set()

    # region: seen-ignores-depth
    def search(board, depth):
        key = str(board)
        if key in seen:
            return largest(board)
        seen.add(key)
        if depth == 5:
            tile = largest(board)
            return tile
        best = 0
        for direction in range(4):
            next = copy(board)
            move(next, direction)
            best = max(best, search(next, depth + 1))
        return best
    # endregion
    return {"search": search}
