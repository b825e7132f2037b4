size = int(input())
commands = int(input())
grid1 = [[0] * size for i in range(size)]
grid2 = [[0] * size for i in range(size)]

for turn in range(commands):
    line = input().split()
    player = line[1]
    if line[0] == 'place':
        grid = grid1 if player == '1' else grid2
        length, row, col = map(int, line[2:5])
        if line[5] == 'H':
            spots = [(row, col + k) for k in range(length)]
        else:
            spots = [(row + k, col) for k in range(length)]
        ok = True
        for a, b in spots:
            if a >= size or b >= size or grid[a][b] != 0:
                ok = False
        if ok:
            for a, b in spots:
                grid[a][b] = 1
        print(ok)
    else:
        grid = grid2 if player == '1' else grid1
        row, col = int(line[2]), int(line[3])
        if grid[row][col] == 1:
            grid[row][col] = 2
            print('Hit')
            if not any(1 in x for x in grid):
                print('Player', player, 'wins!')
        else:
            print('Miss')
