def squares(start, orient, n):
    out = ""
    for i in range(n):
        if orient == "vertical":
            out += chr(ord(start[0]) + i) + start[1:] + " "
        else:
            out += start[0] + str(int(start[1:]) + i) + " "
    return out


def main():
    kinds = ("carrier", "battleship", "destroyer", "submarine", "patrol boat")
    life = [5, 4, 3, 3, 2]
    where = []
    for k, n in zip(kinds, life):
        print("Location and orientation of your {}:".format(k))
        a, b = input().split()
        where.append(squares(a, b, n))
    while max(life) > 0:
        s = input().strip()
        found = [i for i in range(5) if s in where[i]]
        if found == []:
            print("Miss.")
        else:
            i = found[0]
            life[i] -= 1
            if life[i] <= 0:
                print("You have sunk my", kinds[i], ".")
            else:
                print("Hit, " + kinds[i] + ".")
    print("The entire fleet has been sunk.")


main()
