ROWS = "ABCDEFGHIJ"
FLEET = [("carrier", 5), ("battleship", 4), ("destroyer", 3), ("submarine", 3), ("patrol boat", 2)]


def convert(text):
    return ROWS.index(text[0]), int(text[1:]) - 1


def count(grid, value):
    return sum(row.count(value) for row in grid)


grid = [[0] * 10 for _ in range(10)]
label = {}
for name, length in FLEET:
    print("Location and orientation of your %s:" % name)
    parts = input().split()
    y, x = convert(parts[0])
    code = length
    label[code] = name
    for d in range(length):
        if parts[1][0] == "h":
            grid[y][x + d] = code
        else:
            grid[y + d][x] = code

# 0 is water
while count(grid, 0) < 100:
    y, x = convert(input())
    code = grid[y][x]
    grid[y][x] = 0
    if code == 0:
        print("Miss.")
    elif count(grid, code) > 0:
        print("Hit, %s." % label[code])
    else:
        print("You have sunk my %s." % label[code])
print("The entire fleet has been sunk.")
