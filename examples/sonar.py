"""A solution to the sonar exercise with two faults in it: one of wording, and one of logic that is on no list."""
import sys

words = sys.stdin.read().split()


def cell(name):
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


ships = set()
for i in range(0, 30, 3):
    row, column = cell(words[i])
    for step in range(int(words[i + 1])):
        ships.add((row, column + step) if words[i + 2] == "h" else (row + step, column))

print("  12345678910")
for row in range(10):
    print("abcdefghij"[row], "".join("X" if (row, column) in ships else "." for column in range(10)))
print()

for name in words[30:]:
    row, column = cell(name)
    distance = 3
    for ship_row, ship_column in ships:
        distance = min(distance, max(abs(row - ship_row), abs(column - ship_column)))
    if distance == 0:
        print(name, "touched!")
    else:
        print(name, "water! closest ship at distance:", distance)
