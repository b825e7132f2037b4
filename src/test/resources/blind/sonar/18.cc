#include <iostream>
#include <string>
using namespace std;

const int SIZE = 10;
string grid[SIZE];

bool isShip(int r, int c) {
    return r >= 0 && r < SIZE && c >= 0 && c < SIZE && grid[r][c] == 'X';
}

int closestShip(int r, int c) {
    int steps;
    for (steps = 1; steps < SIZE; steps++)
        for (int dr = -steps; dr <= steps; dr += steps)
            for (int dc = -steps; dc <= steps; dc += steps)
                if (isShip(r + dr, c + dc))
                    return steps;
    return steps;
}

int main() {
    for (string &row : grid) row.assign(SIZE, '.');
    char rowLetter, direction;
    int column, length;
    for (int n = 0; n < 10; n++) {
        cin >> rowLetter >> column >> length >> direction;
        if (direction == 'h')
            grid[rowLetter - 'a'].replace(column - 1, length, length, 'X');
        else
            for (int k = 0; k < length; k++) grid[rowLetter - 'a' + k][column - 1] = 'X';
    }
    cout << "  12345678910" << endl;
    for (int r = 0; r < SIZE; r++)
        cout << char('a' + r) << " " << grid[r] << " " << endl;
    cout << endl;
    while (cin >> rowLetter >> column) {
        cout << rowLetter << column << " ";
        if (isShip(rowLetter - 'a', column - 1))
            cout << "touched!" << endl;
        else
            cout << "water! closest ship at distance " << closestShip(rowLetter - 'a', column - 1) << endl;
    }
    return 0;
}
