import re
import sys

text = sys.stdin.read()
fleet = []
for letter, num, size, way in re.findall(r"([a-j])(\d+) (\d) ([hv])", text):
    y, x = ord(letter) - 97, int(num) - 1
    if way == "h":
        fleet.append([(y, x + i) for i in range(int(size))])
    else:
        fleet.append([(y + i, x) for i in range(int(size))])


def is_ship(p):
    return any(p in ship for ship in fleet)


def distance(p, q):
    return max(abs(p[0] - q[0]), abs(p[1] - q[1]))


out = ["  1234567890"]
for y in range(10):
    out.append(chr(y + 97) + " " + "".join(".X"[is_ship((y, x))] for x in range(10)))
out.append("")

for letter, num in re.findall(r"([a-j])(\d+)", text)[10:]:
    p = (ord(letter) - 97, int(num) - 1)
    if is_ship(p):
        out.append(letter + num + " touched!")
    else:
        d = min(distance(p, ship[0]) for ship in fleet)
        out.append(letter + num + " water! closest ship at distance " + str(d))
print("\n".join(out))
