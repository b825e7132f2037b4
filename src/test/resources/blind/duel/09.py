from collections import defaultdict

board = defaultdict(int)
need = [0, 0, 0]
score = [0, 0, 0]

n = int(input())
m = int(input())
for step in range(m):
    op = input().split()
    p = int(op[1])
    if len(op) == 6:
        ln, x, y = [int(v) for v in op[2:5]]
        todo = []
        for d in range(ln):
            xx, yy = (x, y + d) if op[5] == 'H' else (x + d, y)
            if xx < 0 or yy < 0 or xx >= n or yy >= n or board[p, xx, yy]:
                print('Invalid placement')
                break
            todo.append((p, xx, yy))
        else:
            for t in todo:
                board[t] = 1
            need[p] = ln
            print('True')
    else:
        t = (3 - p, int(op[2]), int(op[3]))
        if board[t] == 1:
            board[t] = 2
            score[p] += 1
            if score[p] == need[3 - p]:
                print('Player' + op[1] + ' wins!')
            else:
                print('Hit')
        else:
            print('Miss')
