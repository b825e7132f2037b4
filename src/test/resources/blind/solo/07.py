# Battleship, lab 6
letters = {'A': 0, 'B': 1, 'C': 2, 'D': 3, 'E': 4, 'F': 5, 'G': 6, 'H': 7, 'I': 8, 'J': 9}
shipNames = ['carrier', 'battleship', 'destroyer', 'submarine', 'patrol boat']
shipLens = [5, 4, 3, 3, 2]
damage = [0, 0, 0, 0, 0]
theBoard = [-1] * 100
tried = []

def toIndex(s):
    return letters[s[0]] * 10 + int(s[1:]) - 1

def gameOver():
    for i in range(0, 4):
        if damage[i] < shipLens[i]:
            return False
    return True

for i in range(0, 5):
    print('Location and orientation of your ' + shipNames[i] + ':')
    userInput = input().split()
    step = 1 if userInput[1] == 'horizontal' else 10
    for j in range(shipLens[i]):
        theBoard[toIndex(userInput[0]) + j * step] = i

while gameOver() == False:
    p = toIndex(input())
    s = theBoard[p]
    if p in tried:
        print('You already tried that.')
    elif s == -1:
        print('Miss.')
    else:
        damage[s] += 1
        if damage[s] == shipLens[s]:
            print('You have sunk my ' + shipNames[s] + '.')
        else:
            print('Hit, ' + shipNames[s] + '.')
    tried.append(p)
print('The entire fleet has been sunk.')
