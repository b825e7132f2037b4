boats = {"carrier": 5, "battleship": 4, "destroyer": 3, "submarine": 3, "patrol boat": 2}
sea = {}

for b in boats:
    print("Location and orientation of your", b + ":")
    answer = input().split(" ")
    row = ord(answer[0][0])
    col = int(answer[0][1:])
    for n in range(boats[b]):
        if answer[1] == "horizontal":
            sea[chr(row) + str(col + n)] = b
        if answer[1] == "vertical":
            sea[chr(row + n) + str(col)] = b

playing = True
while playing:
    shot = input("Your shot: ")
    if shot in sea:
        b = sea.pop(shot)
        boats[b] = boats[b] - 1
        if boats[b] == 0:
            print("You have sunk my", b + ".")
        else:
            print("Hit,", b + ".")
    else:
        print("Miss!")
    if len(sea) == 0:
        print("The entire fleet has been sunk.")
        playing == False
