import sys

SHIPS = [["carrier", 5], ["battleship", 4], ["destroyer", 3], ["submarine", 3], ["patrol boat", 2]]
words = sys.stdin.read().split()
occupied = dict()
pos = 0

for ship in SHIPS:
    print(f"Enter location and orientation of your {ship[0]}:")
    r, c = words[pos][0], int(words[pos][1:])
    dr, dc = 0, 1
    if words[pos + 1] == "Vertical":
        dr, dc = 1, 0
    pos += 2
    for j in range(ship[1]):
        occupied[ord(r) + dr * j, c + dc * j] = ship

sunk = 0
for w in words[pos:]:
    ship = occupied.get((ord(w[0]), int(w[1:])))
    if not ship:
        print("Miss.")
    else:
        ship[1] -= 1
        if ship[1]:
            print(f"Hit, {ship[0]}.")
        else:
            print(f"You have sunk my {ship[0]}.")
            sunk += 1
if sunk == 5:
    print("The entire fleet has been sunk.")
