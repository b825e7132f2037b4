import math
import sys

files = "abcdefghij"
tauler = {f: ["."] * 10 for f in files}
entrada = [l.split() for l in sys.stdin if len(l) > 1]

# vaixells
for casella, mida, sentit in entrada[:10]:
    f = files.find(casella[0])
    c = int(casella[1:]) - 1
    for k in range(int(mida)):
        if sentit == "h":
            tauler[files[f]][c + k] = "X"
        elif sentit == "v":
            tauler[files[f + k]][c] = "X"

print("  12345678910")
for f in files:
    print(f, *tauler[f])
print()

# trets
for tret in entrada[10:]:
    casella = tret[0]
    f = files.find(casella[0])
    c = int(casella[1:]) - 1
    dists = []
    for i in range(10):
        for j in range(10):
            if tauler[files[i]][j] == "X":
                dists.append(int(math.sqrt((i - f) ** 2 + (j - c) ** 2)))
    if min(dists) == 0:
        print(casella, "tocat!")
    else:
        print(casella, "water! closest ship at distance", min(dists))
