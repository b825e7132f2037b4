from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, -1), (1, -1), (1, -1)]

tokens = deque(open(0).read().split())
dist = {}
todo = deque()
for _ in range(10):
    start = tokens.popleft()
    length = int(tokens.popleft())
    horizontal = tokens.popleft() == "h"
    for i in range(length):
        row = ord(start[0]) - 96 + (0 if horizontal else i)
        col = int(start[1:]) + (i if horizontal else 0)
        dist[row, col] = 0
        todo.append((row, col))

# BFS from all the ships at once so every shot is O(1)
while todo:
    row, col = todo.popleft()
    for a, b in MOVES:
        nxt = (row + a, col + b)
        if 1 <= nxt[0] <= 10 and 1 <= nxt[1] <= 10 and nxt not in dist:
            dist[nxt] = dist[row, col] + 1
            todo.append(nxt)

print("  12345678910")
for row in range(1, 11):
    print(chr(96 + row), "".join("X" if dist[row, col] == 0 else "." for col in range(1, 11)))
print()
for shot in tokens:
    d = dist[ord(shot[0]) - 96, int(shot[1:])]
    if d == 0:
        print(f"{shot} touched!")
    else:
        print(f"{shot} water! closest ship at distance: {d}")
