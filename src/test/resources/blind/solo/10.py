from collections import namedtuple

Boat = namedtuple("Boat", "name cells")


def ask(name, length):
    """Ask for one boat and return it."""
    print(f"Location and orientation of your {name}?")
    start, facing = input().upper().split()
    a, b = ord(start[0]), int(start[1:])
    if facing.startswith("H"):
        return Boat(name, {f"{chr(a)}{b + i}" for i in range(length)})
    return Boat(name, {f"{chr(a + i)}{b}" for i in range(length)})


def play(boats):
    """Answer shots until nothing is left."""
    while True:
        shot = input().upper().strip()
        message = "Miss."
        for boat in boats:
            if shot in boat.cells:
                boat.cells.discard(shot)
                message = f"Hit {boat.name}." if boat.cells else f"You have sunk my {boat.name}."
        if not any(b.cells for b in boats):
            print("The entire fleet has been sunk.")
            return
        print(message)


if __name__ == "__main__":
    play([ask("carrier", 5), ask("battleship", 4), ask("destroyer", 3),
          ask("submarine", 3), ask("patrol boat", 2)])
