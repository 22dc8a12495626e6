# region: fill
def fill(A, B):
    lcs = [[0] * (len(B) + 1) for _ in range(len(A) + 1)]
    for i in range(1, len(A) + 1):
        for j in range(1, len(B) + 1):
            if A[i - 1] == B[j - 1]:
                lcs[i][j] = lcs[i - 1][j - 1] + 1
                # step: match
            else:
                lcs[i][j] = max(lcs[i - 1][j], lcs[i][j - 1])
                # step: differ
    return lcs
# endregion


# region: answer
def solve(A, B):
    return fill(A, B)[len(A)][len(B)]
# endregion


# region: read
A = input()
B = input()
# endregion
print(solve(A, B))
