import sys

names = ["carrier", "battleship", "destroyer", "submarine", "patrol boat"]
sizes = [5, 4, 3, 3, 2]
ships = []

for i in range(5):
    print("Location and orientation of your " + names[i] + ":")
    loc, way = input().split()
    r = ord(loc[0]) - 65
    c = int(loc[1:]) - 1
    cells = []
    for k in range(sizes[i]):
        if way == "horizontal":
            cells.append((r, c + k))
        else:
            cells.append((r + k, c))
    ships.append(cells)

shots = set()
for line in sys.stdin:
    shot = (ord(line[0]) - 65, int(line[1]) - 1)
    shots.add(shot)
    for i in range(5):
        if shot in ships[i]:
            if all(x in shots for x in ships[i]):
                print("You have sunk my " + names[i] + ".")
            else:
                print("Hit, " + names[i] + ".")
            break
    else:
        print("Miss.")
    if all(x in shots for s in ships for x in s):
        print("The entire fleet has been destroyed.")
        break
