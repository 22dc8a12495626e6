N = int(input())
A = list(map(int, input().split()))
# How many +, -, * and / are still unused.
left = list(map(int, input().split()))

# region: start
largest = -10**9
smallest = 10**9
# endregion


# region: apply
def apply(value, op, by):
    if op == 0:
        return value + by
    if op == 1:
        return value - by
    if op == 2:
        return value * by
    # int() cuts toward zero.
    return int(value / by)
# endregion


# region: search
def search(index, value):
    global largest, smallest
    if index == len(A):
        largest = max(largest, value)
        smallest = min(smallest, value)
        # step: leaf
        return
    for op in range(4):
        if left[op] == 0:
            continue
        left[op] -= 1
        result = apply(value, op, A[index])
        # step: choose
        search(index + 1, result)
        left[op] += 1
        # step: undo
# endregion


search(1, A[0])
print(largest)
print(smallest)
