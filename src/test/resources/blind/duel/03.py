class Player:
    cells = []

    def __init__(self, number):
        self.number = number

    def add_ship(self, n, length, row, col, way):
        new = []
        for i in range(length):
            new.append((row + i, col) if way == "V" else (row, col + i))
        for r, c in new:
            if r not in range(n) or c not in range(n) or (r, c) in self.cells:
                return False
        self.cells.extend(new)
        return True

    def shoot(self, other, row, col):
        if (row, col) not in other.cells:
            return "Miss"
        other.cells.remove((row, col))
        if len(other.cells) == 0:
            return "Player " + str(self.number) + " wins!"
        return "Hit"


n = int(input())
one, two = Player(1), Player(2)
for i in range(int(input())):
    action, who, *rest = input().split()
    me, you = (one, two) if who == "1" else (two, one)
    if action == "attack":
        print(me.shoot(you, int(rest[0]), int(rest[1])))
    else:
        print(me.add_ship(n, int(rest[0]), int(rest[1]), int(rest[2]), rest[3]))
