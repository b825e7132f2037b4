rows = list("abcdefghij")
shipRows = []
shipCols = []

for s in range(10):
    start, howLong, facing = input().split()
    for piece in range(int(howLong)):
        if facing == "h":
            shipRows.append(rows.index(start[0]))
            shipCols.append(int(start[1:]) + piece)
        else:
            shipRows.append(rows.index(start[0]) + piece)
            shipCols.append(int(start[1:]))

pairs = list(zip(shipRows, shipCols))
picture = "  12345678910\n"
for r in range(10):
    picture += rows[r] + " "
    for c in range(1, 11):
        picture += "X" if (r, c) in pairs else "."
    picture += "\n"
print(picture)

input()
smallest = 100
try:
    while True:
        shot = input()
        r = rows.index(shot[0])
        c = int(shot[1:])
        if (r, c) in pairs:
            print(shot, "touched!")
        else:
            for k in range(len(shipRows)):
                gap = max(abs(shipRows[k] - r), abs(shipCols[k] - c))
                if gap < smallest:
                    smallest = gap
            print(shot, "water! nearest ship at distance", smallest)
except EOFError:
    print("No more shots.")
