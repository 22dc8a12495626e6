"""Other ways to write a part of main.py. Each gives the parts that swapped.py puts in."""


def pack(line):
    tiles = [tile for tile in line if tile != 0]
    line[:] = tiles + [0] * (len(line) - len(tiles))


def passes():
    # region: passes
    def slide(line):
        pack(line)
        for i in range(1, len(line)):
            if line[i - 1] == line[i]:
                line[i - 1] *= 2
                line[i] = 0
        pack(line)
    # endregion
    return {"slide": slide}


def shallow_copy():
    # region: shallow-copy
    def copy(board):
        return board[:]
    # endregion
    return {"copy": copy}


def no_copy():
    # region: no-copy
    def copy(board):
        return board
    # endregion
    return {"copy": copy}
