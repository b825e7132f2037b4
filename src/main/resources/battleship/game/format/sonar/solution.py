#!/usr/bin/env python3
$purpose
import sys

SIZE = $size
LENGTHS = $lengths
MANHATTAN = $manhattan
SHIP = $ship
WATER = $water
HIT = $hit
MISS = $miss


def cell_of(word):
    return ord(word[0]) - ord("a"), int(word[1:]) - 1


def distance(one, other):
    steps = abs(one[0] - other[0]), abs(one[1] - other[1])
    return sum(steps) if MANHATTAN else max(steps)
    #! manhattan-distance 0: return sum(steps)
    #! chebyshev-distance 0: return max(steps)


sys.stdout.reconfigure(encoding="utf-8", newline="\n")
words = iter(sys.stdin.read().split())
ships = []
for _ in LENGTHS:
    (row, column), length, way = cell_of(next(words)), int(next(words)), next(words)
    ships.append([(row, column + i) if way == "h" else (row + i, column) for i in range(length)])
fleet = {cell for ship in ships for cell in ship}

print("  " + "".join(str(column + 1) for column in range(SIZE)))
for row in range(SIZE):
    print(chr(ord("a") + row), "".join(SHIP if (row, column) in fleet else WATER for column in range(SIZE)))
print()

for shot in words:
    cell = cell_of(shot)
    #! swapped-directions 2: cell = cell_of(shot)[::-1]
    if cell in fleet:
        print(HIT.format(cell=shot))
    else:
        nearest = min(distance(cell, other) for other in fleet)
        #! first-cell-only 0: nearest = min(distance(cell, ship[0]) for ship in ships)
        #! phantom-at-a1 0: nearest = min(distance(cell, other) for other in fleet | {(0, 0)})
        print(MISS.format(cell=shot, distance=nearest))
