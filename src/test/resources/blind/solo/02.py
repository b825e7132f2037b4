class Ship:
    def __init__(self, name, size):
        self.name = name
        self.size = size
        self.spots = []

    def put(self, where, direction):
        letter = where[0]
        number = int(where[1:])
        for _ in range(self.size):
            self.spots.append(letter + str(number))
            if direction == 'vertical':
                letter = chr(ord(letter) + 1)
            else:
                number += 1


fleet = [Ship('carrier', 5), Ship('battleship', 4), Ship('destroyer', 3),
         Ship('submarine', 3), Ship('patrol boat', 2)]
print('Welcome to Battleship!')
for s in fleet:
    print(f'Location and orientation of your {s.name}:')
    s.put(*input().split())

while any(s.spots for s in fleet):
    guess = input().strip()
    target = None
    for s in fleet:
        if guess in s.spots:
            target = s
    if target is None:
        print('Miss.')
        continue
    target.spots.remove(guess)
    print(f'Hit, {target.name}.')
    if not target.spots:
        print(f'You have sunk my {target.name}.')
print('The entire fleet has been sunk.')
