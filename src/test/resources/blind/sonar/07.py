import sys

def read_ships():
    taken = []
    for number in range(10):
        line = input().upper().split()
        y = ord(line[0][0]) - ord('A')
        x = int(line[0][1:]) - 1
        for z in range(int(line[1])):
            if line[2] == 'H':
                taken.append([y, x + z])
            else:
                taken.append([y + z, x])
    return taken

def draw(taken):
    print('  12345678910')
    for y in range(10):
        print('abcdefghij'[y], end=' ')
        for x in range(10):
            print('X' if [y, x] in taken else '.', end='')
        print()
    print()

def how_far(taken, y, x):
    for d in range(1, 5):
        for t in taken:
            if abs(t[0] - y) <= d and abs(t[1] - x) <= d:
                return d

taken = read_ships()
draw(taken)
for shot in sys.stdin.read().upper().split():
    y = ord(shot[0]) - ord('A')
    x = int(shot[1:]) - 1
    if [y, x] in taken:
        print(shot, 'touched!')
    else:
        print(shot, 'water! closest ship at distance', how_far(taken, y, x))
