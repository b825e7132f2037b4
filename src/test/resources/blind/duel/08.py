def key(row, col):
    return str(row) + str(col)


def main():
    dimension = int(input().strip())
    total = int(input().strip())
    owned = {1: [], 2: []}
    results = []
    for _ in range(total):
        fields = input().strip().split()
        numbers = [int(f) for f in fields[1:5]]
        if fields[0] == "attack":
            attacker, row, col = numbers
            defender = 2 if attacker == 1 else 1
            if key(row, col) in owned[defender]:
                owned[defender].remove(key(row, col))
                results.append("Hit" if owned[defender] else f"Player {attacker} wins!")
            else:
                results.append("Miss")
            continue
        owner, length, row, col = numbers
        height, width = (1, length) if fields[5] == "H" else (length, 1)
        keys = [key(row + a, col + b) for a in range(height) for b in range(width)]
        inside = 0 <= row <= dimension - height and 0 <= col <= dimension - width
        if inside and all(k not in owned[owner] for k in keys):
            owned[owner] += keys
            results.append("True")
        else:
            results.append("False")
    for result in results:
        print(result)


main()
