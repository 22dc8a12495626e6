# region: search
def solution(numbers, target):
    def search(index, sum):
        if index == len(numbers):
            ways = 1 if sum == target else 0
            # step: leaf
            return ways
        number = numbers[index]
        # step: branch
        plus = search(index + 1, sum + number)
        minus = search(index + 1, sum - number)
        ways = plus + minus
        # step: add
        return ways

    return search(0, 0)
# endregion
