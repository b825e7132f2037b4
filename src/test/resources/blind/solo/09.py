tipos = ["carrier", "battleship", "destroyer", "submarine", "patrol boat"]
tam = [5, 4, 3, 3, 2]
flota = []
i = 0
while i < 5:
    print("Location and orientation of your " + tipos[i] + ":")
    datos = input().split()
    f = ord(datos[0][0]) - ord("A")
    c = int(datos[0][1:]) - 1
    if datos[1] == "vertical":
        barco = [[f + k, c] for k in range(tam[i])]
    else:
        barco = [[f, c + k] for k in range(tam[i])]
    print(barco)
    flota.append(barco)
    i = i + 1

quedan = 17
tocado = False
while quedan > 0:
    t = input()
    tiro = [ord(t[0]) - ord("A"), int(t[1:]) - 1]
    for i in range(5):
        if tiro in flota[i]:
            tocado = True
            flota[i].remove(tiro)
            quedan = quedan - 1
            if len(flota[i]) == 0:
                print("You have sunk my " + tipos[i] + ".")
            else:
                print("Hit, " + tipos[i] + ".")
    if not tocado:
        print("Miss.")
print("The entire fleet has been sunk.")
