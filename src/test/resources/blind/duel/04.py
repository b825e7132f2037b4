def fits(n, length, r, c, direction):
    if r < 0 or c < 0 or r > n - 1 or c > n - 1:
        return False
    if direction == "H" and c + length >= n:
        return False
    if direction == "V" and r + length >= n:
        return False
    return True

n = int(input("Board size: "))
q = int(input("Number of commands: "))
fleet = [set(), set()]

while q > 0:
    q -= 1
    cmd = input().split()
    me = int(cmd[1]) - 1
    if cmd[0] == "place":
        length, r, c = int(cmd[2]), int(cmd[3]), int(cmd[4])
        step = 1 if cmd[5] == "H" else n
        ship = set(range(r * n + c, r * n + c + step * length, step))
        if fits(n, length, r, c, cmd[5]) and not ship & fleet[me]:
            fleet[me] |= ship
            print("True")
        else:
            print("False")
    elif cmd[0] == "attack":
        target = int(cmd[2]) * n + int(cmd[3])
        if target in fleet[1 - me]:
            fleet[1 - me].remove(target)
            print("Hit" if fleet[1 - me] else "Player %d wins!" % (me + 1))
        else:
            print("Miss")
