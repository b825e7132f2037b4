"""A student's solution to all three exercises, written apart from the referee. A test sets the mistake to make."""
import math
import sys

mistake = ""
words = sys.stdin.read().split()


def cell(name):
    column = int(name[1:]) - 1
    if column == 9:
        column = {"column-10-as-1": 0, "column-10-too-far": 10}.get(mistake, 9)
    return ord(name[0].lower()) - ord("a"), column


def ship(start, length, way):
    across = (way[0] in "hH") != (mistake == "swapped-directions")
    return [(start[0], start[1] + i) if across else (start[0] + i, start[1]) for i in range(length)]


def solo():
    names = ["carrier", "battleship", "destroyer", "submarine", "patrol boat"]
    intact = [5, 4, 3, 3, 2]
    stop = "" if mistake == "no-full-stops" else "."
    owner, struck, left = {}, set(), 17
    for i, name in enumerate(names):
        print(f"Location and orientation of your {name}:", end="" if mistake == "prompts-without-line-end" else "\n")
        owner.update((place, i) for place in ship(cell(words[2 * i]), intact[i], words[2 * i + 1]))
    if mistake == "destroyer-submarine-swapped":
        names[2], names[3] = names[3], names[2]
    for shot in map(cell, words[10:]):
        if shot not in owner or (shot in struck and mistake == "repeat-is-miss"):
            print("Miss" + stop)
            continue
        i = owner[shot]
        counter = 2 if i == 3 and mistake == "destroyer-submarine-one-counter" else i
        if shot not in struck or mistake == "repeat-is-damage":
            intact[counter] -= 1
            left -= 1
        struck.add(shot)
        sunk = intact[counter] <= 0 or mistake == "every-hit-sinks"
        if not sunk or mistake == "hit-before-sunk":
            print(f"Hit, {names[i]}{stop}")
        if sunk:
            print(f"You have sunk my {names[i]}{stop}")
        if left == 0:
            print("The entire fleet has been sunk" + stop)
            return


def ring_search(taken, row, column):
    for d in range(1, 10):
        rows = [] if mistake == "ring-cut-at-edge" and column < d else [row - d, row + d]
        columns = [] if mistake == "ring-cut-at-edge" and row < d else [column - d, column + d]
        if mistake == "ring-side-missed":
            columns = columns[:1]
        ring = [(r, column + i) for r in rows for i in range(-d, d + 1)]
        ring += [(row + i, c) for c in columns for i in range(-d, d + 1)]
        if taken.intersection(ring):
            return d
    return -1


def sonar():
    ships = [ship(cell(words[i]), int(words[i + 1]), words[i + 2]) for i in range(0, 30, 3)]
    taken = {place for cells in ships for place in cells}
    print(" 12345678910" if mistake == "header-one-space" else "  12345678910")
    for row in range(10):
        print("abcdefghij"[row], "".join("X" if (row, column) in taken else "." for column in range(10)))
    if mistake != "no-blank-line":
        print()
    for name in words[30:]:
        row, column = cell(name)
        if (row, column) in taken:
            print(name, "touched!")
            if mistake == "hit-cell-erased":
                taken.remove((row, column))
            continue
        distance = ring_search(taken, row, column)
        if mistake == "phantom-at-a1":
            distance = min(distance, max(row, column))
        elif mistake == "manhattan-distance":
            distance = min(abs(row - r) + abs(column - c) for r, c in taken)
        elif mistake == "euclidean-distance":
            distance = int(min(math.hypot(row - r, column - c) for r, c in taken))
        elif mistake == "first-cell-only":
            distance = min(max(abs(row - s[0][0]), abs(column - s[0][1])) for s in ships)
        print(name, "water! closest ship at distance", distance)


def duel():
    n = int(words[0])
    seas = {1: {}, 2: {}}
    if mistake == "shared-board":
        seas[2] = seas[1]
    at = 2
    while at < len(words):
        player, a, b = map(int, words[at + 1 : at + 4])
        if words[at] == "place":
            start = (b, int(words[at + 4]))
            cells = ship(start, a, words[at + 5])
            end = start[words[at + 5] == "H"] + a
            room = n + {"last-cell-refused": -1, "overhang-allowed": 1}.get(mistake, 0)
            fits = a > 0 and 0 <= min(start) and start[words[at + 5] != "H"] < n and end <= room
            checked = cells[:1] if mistake == "overlap-first-cell-only" else cells
            free = not any(place in seas[player] for place in checked)
            if fits and (free or mistake == "refused-ship-left-behind"):
                for place in cells:
                    if not free and place in seas[player]:
                        break
                    if max(place) < n:
                        seas[player].setdefault(place, at)
            print(fits and free)
            at += 6
            continue
        sea = seas[player if mistake == "attacks-own-board" else 3 - player]
        struck = sea.get((a, b))
        if struck:
            sea[a, b] = None
            won = struck not in sea.values() if mistake == "any-sinking-wins" else not any(sea.values())
            print(f"Player {3 - player if mistake == 'wrong-winner' else player} wins!" if won else "Hit")
        else:
            print("Miss")
        at += 4


duel() if words[0].isdigit() else sonar() if words[1].isdigit() else solo()
