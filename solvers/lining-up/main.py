import sys
from collections import deque


# region: line-up
def line_up(N, behind, indegree):
    queue = deque()
    for student in range(1, N + 1):
        if indegree[student] == 0:
            queue.append(student)
    # step: start
    line = []
    while queue:
        student = queue.popleft()
        line.append(student)
        # step: take
        for next in behind[student]:
            indegree[next] -= 1
            if indegree[next] == 0:
                queue.append(next)
            # step: release
    return line
# endregion


# region: count
N, M = map(int, sys.stdin.readline().split())
behind = [[] for _ in range(N + 1)]
indegree = [0] * (N + 1)
for _ in range(M):
    front, back = map(int, sys.stdin.readline().split())
    behind[front].append(back)
    indegree[back] += 1
    # step: count
print(*line_up(N, behind, indegree))
# endregion
