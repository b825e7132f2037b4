from sys import stdin


class Sea:
    def __init__(self):
        self.parts = []

    def add(self, text):
        where, length, direction = text.split()
        y, x = ord(where[0]), int(where[1:])
        for _ in range(int(length)):
            self.parts.append((y, x))
            y += direction == "v"
            x += direction == "h"

    def show(self):
        print("  " + "".join(str(n) for n in range(1, 11)))
        for ch in "abcdefghij":
            print(ch + " " + "".join("X" if (ord(ch), x) in self.parts else "." for x in range(1, 11)))
        print("")

    def shoot(self, where):
        y, x = ord(where[0]), int(where[1:])
        if (y, x) in self.parts:
            self.parts.remove((y, x))
            return "touched!"
        nearest = 99
        for py, px in self.parts:
            nearest = min(nearest, max(abs(py - y), abs(px - x)))
        return f"water! closest ship at distance {nearest}"


sea = Sea()
for _ in range(10):
    sea.add(stdin.readline())
sea.show()
for line in stdin:
    if line.strip():
        print(line.strip(), sea.shoot(line.strip()))
