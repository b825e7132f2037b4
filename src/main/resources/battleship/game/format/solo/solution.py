#!/usr/bin/env python3
$purpose
import sys

NAMES = $names
LENGTHS = $lengths
PROMPT = $prompt
MISS = $miss
HIT = $hit
SUNK = $sunk
END = $end


def say(line, **words):
    if line:
        print(line.format(**words))


def cell_of(word):
    return ord(word[0]) - ord("A"), int(word[1:]) - 1


sys.stdout.reconfigure(encoding="utf-8", newline="\n")
ship_at = {}
intact = {}
for name, length in zip(NAMES, LENGTHS):
    say(PROMPT, ship=name)
    bow, way = sys.stdin.readline().split()
    row, column = cell_of(bow)
    cells = {(row, column + i) if way == "horizontal" else (row + i, column) for i in range(length)}
    ship_at.update((cell, name) for cell in cells)
    intact[name] = cells

for line in sys.stdin:
    shot = line.strip()
    cell = cell_of(shot)
    #! swapped-directions 2: cell = cell_of(shot)[::-1]
    name = ship_at.get(cell)
    if name is None:
    #! repeat-is-miss 0: if name is None or cell not in intact[name]:
        say(MISS, cell=shot)
        continue
    intact[name].discard(cell)
    if intact[name]:
    #! every-hit-sinks 0: if False:
        say(HIT, ship=name, cell=shot)
    else:
        say(SUNK, ship=name, cell=shot)
        #! hit-before-sunk 0: say(HIT + "\n" + SUNK, ship=name, cell=shot)
    if not any(intact.values()):
        say(END)
        break
