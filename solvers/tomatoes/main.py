import sys
from collections import deque

EMPTY, UNRIPE, RIPE = -1, 0, 1

# Up, right, down, left.
DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]


# region: read
def read_box(numbers):
    M = next(numbers)
    N = next(numbers)
    return [[next(numbers) for _ in range(M)] for _ in range(N)]
# endregion


# region: sources
def sources(box):
    queue = deque()
    for row in range(len(box)):
        for column in range(len(box[0])):
            if box[row][column] == RIPE:
                queue.append((row, column, 0))
                # step: source
    return queue
# endregion


# region: spread
def spread(box, queue):
    N, M = len(box), len(box[0])
    days = 0
    while queue:
        row, column, day = queue.popleft()
        days = max(days, day)
        # step: take
        for d in range(4):
            r = row + DR[d]
            c = column + DC[d]
            if 0 <= r < N and 0 <= c < M and box[r][c] == UNRIPE:
                box[r][c] = RIPE
                queue.append((r, c, day + 1))
                # step: ripen
    return days
# endregion


# region: answer
def answer(box, days):
    for cells in box:
        for cell in cells:
            if cell == UNRIPE:
                # step: stuck
                return -1
    # step: done
    return days
# endregion


# region: together
def ripen_all(box):
    queue = sources(box)
    days = spread(box, queue)
    return answer(box, days)
# endregion


def main():
    numbers = map(int, sys.stdin.buffer.read().split())
    print(ripen_all(read_box(numbers)))


if __name__ == "__main__":
    main()
