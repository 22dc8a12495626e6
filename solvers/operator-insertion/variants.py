"""Another right way to search, which swapped.py runs in place of main.py's."""

ops = [op for op in range(4) for _ in range(left[op])]
used = [False] * len(ops)


def keep(value):
    global largest, smallest
    largest = max(largest, value)
    smallest = min(smallest, value)


# region: permutations
# ops is like [0, 0, 1, 2, 3].
def permute(index, value):
    if index == len(A):
        return keep(value)
    for i, op in enumerate(ops):
        if used[i]:
            continue
        used[i] = True
        permute(index + 1, apply(value, op, A[index]))
        used[i] = False
# endregion


search = permute
