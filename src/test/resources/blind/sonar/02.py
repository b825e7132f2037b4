def has_ship(board, i, j):
    try:
        return board[i][j] == 'X'
    except IndexError:
        return False

def search(board, i, j):
    for radius in range(1, 10):
        for a in range(i - radius, i + radius + 1):
            for b in range(j - radius, j + radius + 1):
                if has_ship(board, a, b):
                    return radius

abc = 'abcdefghij'
board = [['.' for j in range(10)] for i in range(10)]
for ship in range(10):
    p, l, o = input().split()
    i, j = abc.index(p[0]), int(p[1:]) - 1
    for t in range(int(l)):
        if o == 'v':
            board[i + t][j] = 'X'
        else:
            board[i][j + t] = 'X'

print('', '12345678910')
for i in range(10):
    print(abc[i], ''.join(board[i]))
print()
while True:
    try:
        p = input()
    except EOFError:
        break
    if p == '':
        continue
    i, j = abc.index(p[0]), int(p[1:]) - 1
    if has_ship(board, i, j):
        print(p + ' touched!')
    else:
        print(p + ' water! closest ship at distance ' + str(search(board, i, j)))
