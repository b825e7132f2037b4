#include <iostream>
using namespace std;

int t[11][11]; // distance to a ship, 0 = ship

void update(int x, int y) {
    for (int i = 1; i <= 10; i++) {
        for (int j = 1; j <= 10; j++) {
            int dx = i > x ? i - x : x - i;
            int dy = j > y ? j - y : y - j;
            int d = dx > dy ? dx : dy;
            if (d < t[i][j]) t[i][j] = d;
        }
    }
}

int main() {
    for (int i = 1; i <= 10; i++)
        for (int j = 1; j <= 10; j++) t[i][j] = 50;
    char c, o;
    int x, n;
    for (int b = 0; b < 10; b++) {
        cin >> c >> x >> n >> o;
        int y = c - 'a' + 1;
        if (o == 'h') for (int k = 0; k < n; k++) update(x + k, y);
        if (o == 'v') for (int k = 0; k < n; k++) update(x, y + k);
    }
    cout << "  12345678910" << endl;
    for (int i = 1; i <= 10; i++) {
        cout << (char)('a' + i - 1) << " ";
        for (int j = 1; j <= 10; j++) cout << (t[i][j] == 0 ? "X" : ".");
        cout << endl;
    }
    cout << endl;
    while (cin >> c >> x) {
        int d = t[x][c - 'a' + 1];
        cout << c << x;
        if (d > 0) cout << " water! closest ship at distance " << d << endl;
        else cout << " touched!" << endl;
    }
}
