# two player battleship
N = int(input())
Q = int(input())
sea = {"1": [], "2": []}
for key in sea:
    for i in range(N):
        sea[key].append(["-"] * N)
left = {"1": 0, "2": 0}

for i in range(Q):
    s = input().split(" ")
    p = s[1]
    if s[0] == "place":
        L = int(s[2]); R = int(s[3]); C = int(s[4])
        dR = int(s[5] == "V"); dC = int(s[5] == "H")
        free = 0
        for j in range(L):
            if 0 <= R + j*dR < N and 0 <= C + j*dC < N and sea[p][R + j*dR][C + j*dC] == "-":
                free = free + 1
        if free == L:
            for j in range(L):
                sea[p][R + j*dR][C + j*dC] = "S"
            left[p] = left[p] + L
        print(free == L)
    else:
        if p == 1:
            e = "2"
        else:
            e = "1"
        R = int(s[2]); C = int(s[3])
        if sea[e][R][C] == "S":
            sea[e][R][C] = "*"
            left[e] = left[e] - 1
            if left[e] == 0:
                print("Player " + p + " wins!")
            else:
                print("Hit!")
        else:
            print("Miss!")
