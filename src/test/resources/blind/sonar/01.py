import sys

data = sys.stdin.read().split()
ships = set()
for i in range(10):
    cell, size, d = data[3 * i:3 * i + 3]
    r = ord(cell[0]) - 97
    c = int(cell[1:]) - 1
    for k in range(int(size)):
        ships.add((r, c + k) if d == "h" else (r + k, c))

print("  12345678910")
for r in range(10):
    row = ""
    for c in range(10):
        row += "X" if (r, c) in ships else "."
    print(chr(97 + r), row)

for cell in data[30:]:
    r = ord(cell[0]) - 97
    c = int(cell[1:]) - 1
    if (r, c) in ships:
        print(cell, "touched!")
    else:
        best = min(abs(r - y) + abs(c - x) for y, x in ships)
        print(cell, "water! closest ship at distance", best)
