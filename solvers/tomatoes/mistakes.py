"""Parts of main.py with one fault each. mistakes.ts explains them, and swapped.py runs them."""

from collections import deque

from main import DC, DR, RIPE, UNRIPE, answer, sources, spread


def rows_first():
    # region: rows-first
    def read_box(numbers):
        N = next(numbers)
        M = next(numbers)
        return [[next(numbers) for _ in range(M)] for _ in range(N)]
    # endregion
    return {"read_box": read_box}


def depth_first():
    # region: depth-first
    def spread(box, queue):
        N, M = len(box), len(box[0])
        days = 0
        while queue:
            row, column, day = queue.pop()
            days = max(days, day)
            for d in range(4):
                r = row + DR[d]
                c = column + DC[d]
                if 0 <= r < N and 0 <= c < M and box[r][c] == UNRIPE:
                    box[r][c] = RIPE
                    queue.append((r, c, day + 1))
        return days
    # endregion
    return {"spread": spread}


def marked_late():
    # region: marked-late
    def spread(box, queue):
        N, M = len(box), len(box[0])
        days = 0
        while queue:
            row, column, day = queue.popleft()
            box[row][column] = RIPE
            days = max(days, day)
            for d in range(4):
                r = row + DR[d]
                c = column + DC[d]
                if 0 <= r < N and 0 <= c < M and box[r][c] == UNRIPE:
                    queue.append((r, c, day + 1))
        return days
    # endregion
    return {"spread": spread}


def one_at_a_time():
    # region: one-at-a-time
    def ripen_all(box):
        days = 0
        for source in sources(box):
            days = max(days, spread(box, deque([source])))
        return answer(box, days)
    # endregion
    return {"ripen_all": ripen_all}


def first_source_only():
    # region: first-source-only
    def sources(box):
        queue = deque()
        for row in range(len(box)):
            for column in range(len(box[0])):
                if box[row][column] == RIPE:
                    queue.append((row, column, 0))
                    return queue
        return queue
    # endregion
    return {"sources": sources}


def counts_tomatoes():
    # region: counts-tomatoes
    def spread(box, queue):
        N, M = len(box), len(box[0])
        days = 0
        while queue:
            row, column, day = queue.popleft()
            for d in range(4):
                r = row + DR[d]
                c = column + DC[d]
                if 0 <= r < N and 0 <= c < M and box[r][c] == UNRIPE:
                    box[r][c] = RIPE
                    queue.append((r, c, day + 1))
                    days += 1
        return days
    # endregion
    return {"spread": spread}


def starts_at_one():
    # region: starts-at-one
    def sources(box):
        queue = deque()
        for row in range(len(box)):
            for column in range(len(box[0])):
                if box[row][column] == RIPE:
                    queue.append((row, column, 1))
        return queue
    # endregion
    return {"sources": sources}


def no_last_look():
    # region: no-last-look
    def answer(box, days):
        return days
    # endregion
    return {"answer": answer}


def empty_as_unripe():
    # region: empty-as-unripe
    def answer(box, days):
        for cells in box:
            for cell in cells:
                if cell != RIPE:
                    return -1
        return days
    # endregion
    return {"answer": answer}
