#!/usr/bin/env python3
"""Exits with 42 if the input is as the statement promises, to the last space, and with 43 if it is not."""
import re
import sys

OPEN_CASES = $open_cases
NUMBER = "(0|-?[1-9][0-9]{0,2}|-?1000)"

taken = {1: set(), 2: set()}
attacked = {1: set(), 2: set()}


def require(holds, fault):
    if not holds:
        print(fault, file=sys.stderr)
        sys.exit(43)


def fields(pattern, line):
    match = re.fullmatch(pattern, line)
    require(match, f"the line {ascii(line)} is not of the form {pattern}")
    return match.groups()


def on_board(cell):
    return all(0 <= number < size for number in cell)


def place(player, length, row, column, way):
    require(OPEN_CASES or length >= 1, "a ship has no length")
    cells = {(row, column + i) if way == "H" else (row + i, column) for i in range(length)}
    if all(map(on_board, cells)):
        overlap = cells & taken[player]
        require(OPEN_CASES or not (overlap or cells) & attacked[player], "a ship lies over a cell that was attacked")
        if not overlap:
            taken[player] |= cells


def attack(player, *cell):
    other = 3 - player
    require(OPEN_CASES or on_board(cell), "an attack is off the board")
    require(OPEN_CASES or taken[other], "the attacked player has no ships")
    require(OPEN_CASES or cell not in taken[other] & attacked[other], "a cell that was hit is attacked again")
    attacked[other].add(cell)


*lines, rest = sys.stdin.buffer.read().decode("latin-1").split("\n")
require(not rest, "the last line has no line end")
require(len(lines) >= 2, "n or the number of commands is missing")
size, count = (int(fields(NUMBER, line)[0]) for line in lines[:2])
require(1 <= size <= 200, "n is not from 1 to 200")
require(len(lines) == 2 + count, f"there are {len(lines) - 2} commands, not {count}")
for line in lines[2:]:
    won = any(taken[player] and taken[player] <= attacked[player] for player in (1, 2))
    require(OPEN_CASES or not won, "a command follows a win")
    if line.startswith("place"):
        *numbers, way = fields(f"place ([12]) {NUMBER} {NUMBER} {NUMBER} ([HV])", line)
        place(*map(int, numbers), way)
    else:
        attack(*map(int, fields(f"attack ([12]) {NUMBER} {NUMBER}", line)))
sys.exit(42)
