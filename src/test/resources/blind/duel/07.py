import sys

tok = iter(sys.stdin.read().split())


def num():
    return int(next(tok))


n = num()
water = [None, set(), set()]
for _ in range(num()):
    what = next(tok)
    player = num()
    if what == "place":
        length, r, c = num(), num(), num()
        if next(tok) == "H":
            cells = [(r, x) for x in range(c, c + length)]
        else:
            cells = [(y, c) for y in range(r, r + length)]
        head, tail = cells[0], cells[-1]
        if min(head) < 0 or max(tail) >= n:
            print(False)
        elif head in water[player] or tail in water[player]:
            print(False)
        else:
            water[player].update(cells)
            print(True)
    else:
        theirs = water[player % 2 + 1]
        shot = (num(), num())
        if shot not in theirs:
            print("Miss")
        elif len(theirs) > 1:
            print("Hit")
        else:
            print("Player " + player + " wins!")
        theirs.discard(shot)
