from collections import deque


# region: roll
# Where a marble would end if it were alone.
def roll(cells, at, delta):
    while cells[at] != "O" and cells[at + delta] != "#":
        at += delta
    return at
# endregion


# region: tilt
def tilt(cells, red, blue, delta):
    r = roll(cells, red, delta)
    # step: red
    b = roll(cells, blue, delta)
    # step: blue
    if r == b and cells[r] != "O":
        if abs(r - red) > abs(b - blue):
            r -= delta
            # step: redBack
        else:
            b -= delta
            # step: blueBack
    # step: rest
    return r, b
# endregion


# region: key
# A board has at most 100 cells.
def key(red, blue):
    return red * 100 + blue
# endregion


# region: limit
def can_tilt(tilts):
    return tilts < 10
# endregion


# Up, down, left, right, on a board of M columns.
def deltas(M):
    return [-M, M, -1, 1]


# region: search
def search(cells, M):
    red = cells.index("R")
    blue = cells.index("B")
    queue = deque([(red, blue, 0)])
    seen = {key(red, blue)}
    # step: start
    while queue:
        red, blue, tilts = queue.popleft()
        # step: take
        if not can_tilt(tilts):
            # step: spent
            break
        for delta in deltas(M):
            r, b = tilt(cells, red, blue, delta)
            if cells[b] == "O":
                # step: lose
                continue
            if cells[r] == "O":
                # step: win
                return tilts + 1
            if key(r, b) in seen:
                # step: repeat
                continue
            seen.add(key(r, b))
            queue.append((r, b, tilts + 1))
            # step: add
    # step: fail
    return -1
# endregion


def main():
    N, M = map(int, input().split())
    cells = "".join(input().strip() for _ in range(N))
    print(search(cells, M))


if __name__ == "__main__":
    main()
