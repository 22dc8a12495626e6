# region: slide
def slide(line):
    pointer = 0
    # step: start
    for i in range(1, len(line)):
        tile = line[i]
        line[i] = 0
        # step: lift
        if tile == 0:
            # step: skip
            continue
        if line[pointer] == 0:
            line[pointer] = tile
            # step: shift
        elif line[pointer] == tile:
            line[pointer] *= 2
            pointer += 1
            # step: merge
        else:
            pointer += 1
            line[pointer] = tile
            # step: place
# endregion


# region: directions
# Up, down, left, right: the step away from the wall.
DR = [1, -1, 0, 0]
DC = [0, 0, 1, -1]
# endregion


# region: move
def move(board, direction):
    n = len(board)
    dr = DR[direction]
    dc = DC[direction]
    wall = 0 if dr + dc > 0 else n - 1
    line = [0] * n
    for k in range(n):
        r = k if dr == 0 else wall
        c = k if dc == 0 else wall
        for j in range(n):
            line[j] = board[r + j * dr][c + j * dc]
        # step: read
        slide(line)
        # step: slid
        for j in range(n):
            board[r + j * dr][c + j * dc] = line[j]
        # step: write
# endregion


# region: copy
def copy(board):
    return [row[:] for row in board]
# endregion


def largest(board):
    return max(max(row) for row in board)


# region: search
def search(board, depth):
    # step: call
    if depth == 5:
        tile = largest(board)
        # step: leaf
        return tile
    best = 0
    for direction in range(4):
        next = copy(board)
        # step: copied
        move(next, direction)
        # step: moved
        best = max(best, search(next, depth + 1))
    return best
# endregion


def main():
    n = int(input())
    board = [list(map(int, input().split())) for _ in range(n)]
    print(search(board, 0))


if __name__ == "__main__":
    main()
