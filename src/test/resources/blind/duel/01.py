n = int(input())
q = int(input())
boards = {1: {}, 2: {}}


def place(p, length, r, c, d):
    for i in range(length):
        if r < 0 or c < 0 or r >= n or c >= n or (r, c) in boards[p]:
            return False
        boards[p][(r, c)] = "ship"
        if d == "H":
            c += 1
        else:
            r += 1
    return True


def attack(p, r, c):
    enemy = boards[3 - p]
    if enemy.get((r, c)) != "ship":
        return "Miss"
    enemy[(r, c)] = "hit"
    if "ship" in enemy.values():
        return "Hit"
    return f"Player {p} wins"


for _ in range(q):
    t = input().split()
    if t[0] == "place":
        print(place(int(t[1]), int(t[2]), int(t[3]), int(t[4]), t[5]))
    else:
        print(attack(int(t[1]), int(t[2]), int(t[3])))
