from math import inf


# region: places
def places_of(city, kind):
    places = []
    for row in range(len(city)):
        for column in range(len(city)):
            if city[row][column] == kind:
                places.append((row, column))
    return places
# endregion


# region: table
def tabulate(houses, shops):
    dist = []
    for house in houses:
        line = []
        for shop in shops:
            down = shop[0] - house[0]
            across = shop[1] - house[1]
            line.append(abs(down) + abs(across))
            # step: measure
        dist.append(line)
    return dist
# endregion


# region: cost
def cost_of(dist, picked):
    total = 0
    for line in dist:
        nearest = inf
        for s in picked:
            nearest = min(nearest, line[s])
        total += nearest
        # step: house
    return total
# endregion


# region: search
def search(dist, K, M):
    picked = []
    best = inf

    def pick(start, depth):
        nonlocal best
        if depth == M:
            total = cost_of(dist, picked)
            best = min(best, total)
            # step: attempt
            return
        for i in range(start, K):
            picked.append(i)
            pick(i + 1, depth + 1)
            picked.pop()

    pick(0, 0)
    return best
# endregion


def main():
    N, M = map(int, input().split())
    city = [list(map(int, input().split())) for _ in range(N)]
    houses = places_of(city, 1)
    shops = places_of(city, 2)
    print(search(tabulate(houses, shops), len(shops), M))


if __name__ == "__main__":
    main()
