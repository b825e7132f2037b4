import sys

SHIP = "x"
WATER = "."

def parse(s):
    return ord(s[0]) - ord("a"), int(s[1:]) - 1

field = [WATER * 10] * 10

def mark(r, c):
    field[r] = field[r][:c] + SHIP + field[r][c + 1:]

for n in range(10):
    words = sys.stdin.readline().split()
    r, c = parse(words[0])
    for extra in range(int(words[1])):
        if words[2] == "h":
            mark(r, c + extra)
        else:
            mark(r + extra, c)

print("  12345678910")
for n, row in enumerate(field):
    print("%c %s" % (97 + n, row))
print()

for shot in sys.stdin.read().splitlines():
    r, c = parse(shot)
    d = 0
    while not any(SHIP in row[max(0, c - d):c + d + 1] for row in field[max(0, r - d):r + d + 1]):
        d += 1
    if d:
        print("%s water! closest ship at distance %d" % (shot, d))
    else:
        print("%s touched!" % shot)
