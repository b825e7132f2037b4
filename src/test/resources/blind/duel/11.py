EMPTY, SHIP, HIT = " ", "#", "x"


def new_board(n):
    return [[EMPTY for _ in range(n)] for _ in range(n)]


def try_place(board, length, row, col, vertical):
    n = len(board)
    if not (0 <= row < n and 0 <= col < n):
        return False
    if vertical:
        strip = [line[col] for line in board[row:length]]
    else:
        strip = board[row][col:col + length]
    if strip.count(EMPTY) != length:
        return False
    for k in range(length):
        board[row + k * vertical][col + k * (not vertical)] = SHIP
    return True


def fire_at(boards, player, row, col):
    board = boards[player - 1]
    if board[row][col] != SHIP:
        return "Miss"
    board[row][col] = HIT
    for line in board:
        if SHIP in line:
            return "Hit"
    return f"Player {player} wins!"


n = int(input())
boards = [new_board(n), new_board(n)]
for _ in range(int(input())):
    c = input().split()
    if c[0] == "place":
        print(try_place(boards[int(c[1]) - 1], int(c[2]), int(c[3]), int(c[4]), c[5] == "V"))
    if c[0] == "attack":
        print(fire_at(boards, 3 - int(c[1]), int(c[2]), int(c[3])))
