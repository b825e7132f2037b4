"""Searches one colour of a chessboard, and follows a line of hits before it tries any other neighbour."""
import random
import sys

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def name(cell):
    return chr(ord("A") + cell[0]) + str(cell[1] + 1)


def next_shot():
    for in_line in (True, False):
        for row, column in reversed(hits):
            for down, right in STEPS:
                beside = (row + down, column + right)
                if beside in untried and (not in_line or (row - down, column - right) in hits):
                    return beside
    return next(iter(untried))


def next_ship(length):
    while True:
        row, column = random.randrange(size), random.randrange(size)
        down, right = random.choice(STEPS[:2])
        cells = {(row + i * down, column + i * right) for i in range(length)}
        if cells <= free:
            free.difference_update(cells)
            return name((row, column)) + (" vertical" if down else " horizontal")


random.seed(1)
for line in sys.stdin:
    word, *numbers = line.split()
    if word == "game":
        size = int(numbers[0])
        board = [(row, column) for row in range(size) for column in range(size)]
        random.shuffle(board)
        untried = dict.fromkeys(sorted(board, key=lambda cell: sum(cell) % 2))
        free, hits, cells_afloat = set(board), [], 0
    elif word == "shoot":
        shot = next_shot()
        del untried[shot]
        print(name(shot), flush=True)
    elif word in ("hit", "sunk"):
        hits.append(shot)
        cells_afloat += 1 - (int(numbers[0]) if numbers else 0)
        if cells_afloat == 0:
            hits = []
    elif word == "place":
        print(next_ship(int(numbers[0])), flush=True)
