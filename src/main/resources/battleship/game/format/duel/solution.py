#!/usr/bin/env python3
$purpose
import sys

PLACED = $placed
REFUSED = $refused
MISS = $miss
HIT = $hit
WIN = $win

taken = {1: set(), 2: set()}
intact = {1: set(), 2: set()}


def place(player, length, row, column, way):
    cells = {(row, column + i) if way == "H" else (row + i, column) for i in range(length)}
    fits = all(0 <= number < size for cell in cells for number in cell)
    #! last-cell-refused 3: fits = all(0 <= number < size - 1 for cell in cells for number in cell)
    if not cells or not fits or cells & taken[player]:
        return REFUSED
    taken[player] |= cells
    intact[player] |= cells
    return PLACED


def attack(player, row, column):
    targets = intact[3 - player]
    #! attacks-own-board 0: targets = intact[player]
    if (row, column) not in targets:
        return MISS
    targets.remove((row, column))
    return HIT if targets else WIN.format(player=player)
    #! wrong-winner 0: return HIT if targets else WIN.format(player=3 - player)


sys.stdout.reconfigure(encoding="utf-8", newline="\n")
size = int(input())
for _ in range(int(input())):
    command, *fields = input().split()
    if command == "place":
        print(place(*map(int, fields[:4]), fields[4]))
    else:
        print(attack(*map(int, fields)))
