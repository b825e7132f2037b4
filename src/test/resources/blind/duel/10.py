import sys

n = int(sys.stdin.readline())
q = int(sys.stdin.readline())
mine = {1: set(), 2: set()}
done = 0

while done < q:
    parts = sys.stdin.readline().split()
    if not parts:
        continue  # empty line
    pl = int(parts[1])
    if parts[0] == "place":
        size, top, left = int(parts[2]), int(parts[3]), int(parts[4])
        bottom = top + size if parts[5] == "V" else top + 1
        right = left + size if parts[5] == "H" else left + 1
        if top < 0 or left < 0 or bottom > n or right > n:
            print(False, flush=True)
            continue
        boat = {(i, j) for i in range(top, bottom) for j in range(left, right)}
        good = boat.isdisjoint(mine[pl])
        if good:
            mine[pl] = mine[pl].union(boat)
        print(good, flush=True)
    else:
        them = mine[2 // pl]
        aim = int(parts[2]), int(parts[3])
        if aim in them:
            them.remove(aim)
            print("hit" if them else f"Player {pl} wins!", flush=True)
        else:
            print("miss", flush=True)
    done += 1
