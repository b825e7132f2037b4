import sys

ships = {"1": [], "2": []}
opponent = {"1": "2", "2": "1"}


def do_place(n, who, k, y, x, o):
    k, y, x = int(k), int(y), int(x)
    body = [[y, x + i] if o == "H" else [y + i, x] for i in range(k)]
    if min(y, x) < 0 or max(body[-1]) >= n:
        return False
    for old in ships[who]:
        for part in body:
            if part in old:
                return False
    ships[who].append(body)


def do_attack(who, y, x):
    spot = [int(y), int(x)]
    for ship in ships[opponent[who]]:
        if spot in ship:
            ship.remove(spot)
            if ship == []:
                return "Player {} wins!".format(who)
            return "Hit"
    return "Miss"


lines = sys.stdin.readlines()
for text in lines[2:]:
    args = text.split()
    if args[0] == "place":
        print(do_place(int(lines[0]), *args[1:]))
    else:
        print(do_attack(*args[1:]))
