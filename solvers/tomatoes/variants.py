"""The flood fill's recursion in place of the queue. swapped.py runs it."""

from main import DC, DR, RIPE, UNRIPE


def recursive():
    # region: recursive
    def visit(box, row, column, day):
        N, M = len(box), len(box[0])
        days = day
        for d in range(4):
            r = row + DR[d]
            c = column + DC[d]
            if 0 <= r < N and 0 <= c < M and box[r][c] == UNRIPE:
                box[r][c] = RIPE
                # step: ripen
                days = max(days, visit(box, r, c, day + 1))
        return days
    # endregion

    def spread(box, queue):
        return max((visit(box, *source) for source in queue), default=0)

    return {"spread": spread}
