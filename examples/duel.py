"""A solution to the duel exercise with one mistake in it, for `hunt` to find."""
n = int(input())
intact = {1: set(), 2: set()}
for _ in range(int(input())):
    command, player, *rest = input().split()
    player = int(player)
    if command == "place":
        length, row, column = map(int, rest[:3])
        cells = [(row, column + i) if rest[3] == "H" else (row + i, column) for i in range(length)]
        fits = all(0 <= r < n and 0 <= c < n for r, c in cells) and cells[0] not in intact[player]
        if fits:
            intact[player].update(cells)
        print(fits)
    elif (target := tuple(map(int, rest))) in intact[3 - player]:
        intact[3 - player].remove(target)
        print("Hit" if intact[3 - player] else f"Player {player} wins!")
    else:
        print("Miss")
