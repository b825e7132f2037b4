import sys

LETTERS = "abcdefghij"


def gap(value, low, high):
    if value < low:
        return low - value
    if value > high:
        return value - high
    return 0


def closest(rects, row, col):
    return min(max(gap(row, r1, r2), gap(col, c1, c2)) for r1, c1, r2, c2 in rects)


def main():
    lines = [x for x in sys.stdin.read().split("\n") if x]
    rects = []
    for x in lines[0:10]:
        pos, n, hv = x.split()
        row, col, n = LETTERS.index(pos[0]), int(pos[1:]) - 1, int(n) - 1
        rects.append((row, col, row, col + n) if hv == "h" else (row, col, row + n, col))
    print("  12345678910")
    for row in range(10):
        cells = ["." if closest(rects, row, col) else "X" for col in range(10)]
        print(LETTERS[row], "".join(cells))
    print()
    for pos in lines[11:]:
        row, col = LETTERS.index(pos[0]), int(pos[1:]) - 1
        d = closest(rects, row, col)
        print("{}{}".format(LETTERS[row], col), end=" ")
        print("touched!" if d == 0 else "water! closest ship at distance {}".format(d))


main()
