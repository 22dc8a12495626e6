"""Parts of main.py with one fault each. mistakes.ts explains them, and swapped.py runs them."""


# region: floor-division
def apply(value, op, by):
    if op == 0:
        return value + by
    if op == 1:
        return value - by
    if op == 2:
        return value * by
    return value // by
# endregion


# region: fraction-kept
def apply(value, op, by):
    if op == 0:
        return value + by
    if op == 1:
        return value - by
    if op == 2:
        return value * by
    return value / by
# endregion


# region: zero-start
largest = 0
smallest = 10**9
# endregion


# region: float-start
largest = -1e9
smallest = 1e9
# endregion


# region: no-undo
def search(index, value):
    global largest, smallest
    if index == len(A):
        largest = max(largest, value)
        smallest = min(smallest, value)
        return
    for op in range(4):
        if left[op] == 0:
            continue
        left[op] -= 1
        result = apply(value, op, A[index])
        search(index + 1, result)
# endregion


# region: else-if
def search(index, value):
    global largest, smallest
    if index == len(A):
        if value > largest:
            largest = value
        elif value < smallest:
            smallest = value
        return
    for op in range(4):
        if left[op] == 0:
            continue
        left[op] -= 1
        result = apply(value, op, A[index])
        search(index + 1, result)
        left[op] += 1
# endregion


# region: precedence
# As eval does: a term is finished before it is added.
def search(index, term, total=0):
    global largest, smallest
    if index == len(A):
        value = total + term
        largest = max(largest, value)
        smallest = min(smallest, value)
        return
    for op in range(4):
        if left[op] == 0:
            continue
        left[op] -= 1
        result = apply(0 if op < 2 else term, op, A[index])
        search(index + 1, result, total + term if op < 2 else total)
        left[op] += 1
# endregion
