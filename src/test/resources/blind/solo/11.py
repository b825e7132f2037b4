import sys

info = [("carrier", 5), ("battleship", 4), ("destroyer", 3), ("submarine", 3), ("patrol boat", 2)]
boxes = []
lines = [l.strip() for l in sys.stdin if l.strip() != ""]

for name, size in info:
    print("Location and orientation of your " + name + ":")
    first, second = lines.pop(0).split()
    top = ord(first[0]) - 64
    left = int(first[1:])
    bottom, right = top, left
    if second == "horizontal":
        right = left + size - 1
    else:
        bottom = top + size - 1
    boxes.append({"name": name, "t": top, "b": bottom, "l": left, "r": right, "hp": size})

for l in lines:
    y = ord(l[0]) - 64
    x = int(l[1:])
    result = "Miss."
    for box in boxes:
        if box["t"] <= y <= box["b"] and box["l"] <= x <= box["r"]:
            box["hp"] -= 1
            result = "Hit, " + box["name"] + "."
            if box["hp"] == 0:
                result = "You have sunk my " + name + "."
    print(result)
    boxes = [b for b in boxes if b["hp"] > 0]
    if len(boxes) == 0:
        print("The entire fleet has been sunk.")
