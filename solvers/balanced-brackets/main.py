import sys


# region: check
def is_balanced(line):
    stack = []
    for c in line:
        if c == "(" or c == "[":
            stack.append(c)
            # step: push
        elif c == ")" or c == "]":
            if not stack:
                # step: empty
                return False
            partner = "(" if c == ")" else "["
            if stack[-1] != partner:
                # step: mismatch
                return False
            stack.pop()
            # step: pop
    is_empty = not stack
    # step: end
    return is_empty
# endregion


# region: lines
for line in sys.stdin:
    line = line.rstrip()
    if line == ".":
        break
    print("yes" if is_balanced(line) else "no")
# endregion
