health = dict(carrier=5, battleship=4, destroyer=3, submarine=3)
health["patrol_boat"] = 2

ocean = []
for i in range(10):
    ocean.append([""] * 10)


def place_ship(name):
    print("Location and orientation of your " + name + ":")
    cell, orientation = input().split()
    row = "ABCDEFGHIJ".find(cell[0])
    column = int(cell[1:])
    if orientation == "horizontal":
        for c in range(column, column + health[name]):
            ocean[row][c] = name
    else:
        for r in range(row, row + health[name]):
            ocean[r][column] = name


def fire(cell):
    name = ocean["ABCDEFGHIJ".find(cell[0])][int(cell[1:])]
    if name == "":
        return "Miss."
    health[name] -= 1
    if health[name] == 0:
        return "You have sunk my " + name + "."
    return "Hit, " + name + "."


for name in health:
    place_ship(name)
while sum(health.values()) != 0:
    print(fire(input()))
print("The entire fleet has been sunk.")
