#!/usr/bin/env python3
"""Exits with 42 if the input is as the statement promises, to the last space, and with 43 if it is not."""
import re
import sys

SIZE = $size
LENGTHS = $lengths
SHIPS_MAY_TOUCH = $ships_may_touch
OPEN_CASES = $open_cases
CELL = "([A-Z])([1-9][0-9]?)"

fleet = set()


def require(holds, fault):
    if not holds:
        print(fault, file=sys.stderr)
        sys.exit(43)


def fields(pattern, line):
    match = re.fullmatch(pattern, line)
    require(match, f"the line {ascii(line)} is not of the form {pattern}")
    return match.groups()


def cell_of(letter, number):
    cell = ord(letter) - ord("A"), int(number) - 1
    require(max(cell) < SIZE, f"{letter}{number} is off the board")
    return cell


def add_ship(bow, length, horizontal):
    cells = {(bow[0], bow[1] + i) if horizontal else (bow[0] + i, bow[1]) for i in range(length)}
    require(max(map(max, cells)) < SIZE, "a ship runs off the board")
    require(not cells & fleet, "two ships overlap")
    around = {(row + down, column + right) for row, column in cells for down in (-1, 0, 1) for right in (-1, 0, 1)}
    require(SHIPS_MAY_TOUCH or not around & fleet, "two ships touch")
    fleet.update(cells)


*lines, rest = sys.stdin.buffer.read().decode("latin-1").split("\n")
require(not rest, "the last line has no line end")
require(len(lines) >= len(LENGTHS), "a ship is missing")
for line, length in zip(lines, LENGTHS):
    letter, number, way = fields(CELL + " (horizontal|vertical)", line)
    add_ship(cell_of(letter, number), length, way == "horizontal")

intact = set(fleet)
played = 0
for line in lines[len(LENGTHS):]:
    cell = cell_of(*fields(CELL, line))
    require(OPEN_CASES or intact, "a shot follows the last sinking")
    require(OPEN_CASES or cell in intact or cell not in fleet, f"{line} was hit before")
    played += 1 if intact else 0
    intact.discard(cell)
require(len(fleet) <= played <= SIZE * SIZE, f"there are {played} shots")
require(OPEN_CASES or not intact, "the input ends with ships afloat")
sys.exit(42)
