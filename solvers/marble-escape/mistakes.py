"""Parts of main.py with one fault each. mistakes.ts explains them, and swapped.py runs them."""

from collections import deque

from main import can_tilt, deltas, key, roll, tilt


def red_first():
    # region: red-first
    def search(cells, M):
        red = cells.index("R")
        blue = cells.index("B")
        queue = deque([(red, blue, 0)])
        seen = {key(red, blue)}
        while queue:
            red, blue, tilts = queue.popleft()
            if not can_tilt(tilts):
                break
            for delta in deltas(M):
                r, b = tilt(cells, red, blue, delta)
                if cells[r] == "O":
                    return tilts + 1
                if cells[b] == "O":
                    continue
                if key(r, b) in seen:
                    continue
                seen.add(key(r, b))
                queue.append((r, b, tilts + 1))
        return -1
    # endregion
    return {"search": search}


def back_out_of_hole():
    # region: back-out-of-hole
    def tilt(cells, red, blue, delta):
        r = roll(cells, red, delta)
        b = roll(cells, blue, delta)
        if r == b:
            if abs(r - red) > abs(b - blue):
                r -= delta
            else:
                b -= delta
        return r, b
    # endregion
    return {"tilt": tilt}


def shared_cell():
    # region: shared-cell
    def tilt(cells, red, blue, delta):
        r = roll(cells, red, delta)
        b = roll(cells, blue, delta)
        return r, b
    # endregion
    return {"tilt": tilt}


def letters_block():
    # region: letters-block
    # Where a marble would end if it were alone.
    def roll(cells, at, delta):
        while cells[at] != "O" and cells[at + delta] in ".O":
            at += delta
        return at
    # endregion
    return {"roll": roll}


def red_only():
    # region: red-only
    # A board has at most 100 cells.
    def key(red, blue):
        return red
    # endregion
    return {"key": key}


def gives_up():
    # region: gives-up
    def search(cells, M):
        red = cells.index("R")
        blue = cells.index("B")
        queue = deque([(red, blue, 0)])
        seen = {key(red, blue)}
        while queue:
            red, blue, tilts = queue.popleft()
            if not can_tilt(tilts):
                break
            for delta in deltas(M):
                r, b = tilt(cells, red, blue, delta)
                if cells[b] == "O":
                    return -1
                if cells[r] == "O":
                    return tilts + 1
                if key(r, b) in seen:
                    continue
                seen.add(key(r, b))
                queue.append((r, b, tilts + 1))
        return -1
    # endregion
    return {"search": search}


def eleven_tilts():
    # region: eleven-tilts
    def can_tilt(tilts):
        return tilts <= 10
    # endregion
    return {"can_tilt": can_tilt}


def nine_tilts():
    # region: nine-tilts
    def can_tilt(tilts):
        return tilts + 1 < 10
    # endregion
    return {"can_tilt": can_tilt}
