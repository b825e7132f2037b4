#!/usr/bin/env python3
"""Exits with 42 if the input is as the statement promises, to the last space, and with 43 if it is not."""
import re
import sys

SIZE = $size
LENGTHS = $lengths
SHIPS_MAY_TOUCH = $ships_may_touch
CELL = "([a-z])([1-9][0-9]?)"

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
    cell = ord(letter) - ord("a"), int(number) - 1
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
ships = len(LENGTHS)
require(len(lines) > ships and lines[ships] == "", f"{ships} ships and a blank line must come first")
lengths = []
for line in lines[:ships]:
    letter, number, length, way = fields(CELL + " ([1-9][0-9]?) ([hv])", line)
    add_ship(cell_of(letter, number), int(length), way == "h")
    lengths.append(int(length))
require(sorted(lengths) == sorted(LENGTHS), f"the fleet's lengths are {lengths}")

shots = [cell_of(*fields(CELL, line)) for line in lines[ships + 1:]]
require(len(set(shots)) == len(shots), "a cell is shot at twice")
sys.exit(42)
