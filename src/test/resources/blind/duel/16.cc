#include <iostream>
#include <map>
#include <string>
using namespace std;

typedef map<pair<int, int>, bool> Board;   // true while not hit

string placeShip(Board &b, int n, int len, int r, int c, string dir) {
    int endR = r + (dir == "V" ? len - 1 : 0);
    int endC = c + (dir == "H" ? len - 1 : 0);
    if (r < 0 || c < 0 || endR >= n || endC >= n) {
        cout << "out of bounds" << endl;
        return "False";
    }
    for (auto &e : b) {
        auto [y, x] = e.first;
        if (y >= r && y <= endR && x >= c && x <= endC) return "False";
    }
    for (int y = r; y <= endR; y++)
        for (int x = c; x <= endC; x++) b[{y, x}] = true;
    return "True";
}

string attackCell(Board b, int player, int r, int c) {
    if (!b.count({r, c}) || !b[{r, c}]) return "Miss";
    b[{r, c}] = false;
    for (auto &e : b)
        if (e.second) return "Hit";
    return "Player " + to_string(player) + " wins!";
}

int main() {
    Board first, second;
    int n, q, p, len, r, c;
    string cmd, dir;
    cin >> n >> q;
    for (int i = 0; i < q; i++) {
        cin >> cmd;
        if (cmd == "place") {
            cin >> p >> len >> r >> c >> dir;
            cout << placeShip(p == 1 ? first : second, n, len, r, c, dir) << endl;
        } else {
            cin >> p >> r >> c;
            cout << attackCell(p == 1 ? second : first, p, r, c) << endl;
        }
    }
}
