import sys

N = 10
m = [["."] * N] * N
count = 0

for line in sys.stdin:
    w = line.split()
    if len(w) == 0:
        continue
    a = ord(w[0][0]) - 97
    b = int(w[0][1:]) - 1
    if len(w) == 3:
        for i in range(int(w[1])):
            if w[2] == "h":
                m[a][b + i] = "X"
            else:
                m[a + i][b] = "X"
        count += 1
        if count == 10:
            print("  12345678910")
            for i in range(N):
                print(chr(i + 97) + " " + "".join(m[i]))
            print()
    elif m[a][b] == "X":
        print(w[0] + " touched!")
    else:
        ans = N
        for i in range(N * N):
            if m[i // N][i % N] == "X":
                ans = min(ans, max(abs(i // N - a), abs(i % N - b)))
        print(w[0] + " water! closest ship at distance", ans)
