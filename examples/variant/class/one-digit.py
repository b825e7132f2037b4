import sys

afloat = {}
for name, length in [("galleon", 6), ("cutter", 3), ("raft", 1)]:
    print(f"Where is the {name}?")
    bow, direction = input().split()
    row, column = ord(bow[0]), int(bow[1:])
    for i in range(length):
        afloat[(row, column + i) if direction == "horizontal" else (row + i, column)] = name

for shot in sys.stdin.read().split():
    name = afloat.pop((ord(shot[0]), int(shot[1])), None)
    if name is None:
        print(f"Nothing at {shot}.")
    elif name in afloat.values():
        print(f"Hit, {name}.")
    else:
        print(f"You have sunk my {name}.")
print("The entire fleet has been sunk.")
