#include <iostream>
#include <string>
using namespace std;

int n;
int a[3][505][505];
int cnt[3];

bool put(int p, int l, int r, int c, char d) {
    int dr = d == 'V', dc = d == 'H';
    for (int i = 0; i < l; i++) {
        int y = r + i * dr, x = c + i * dc;
        if (y < 0 || x < 0 || y >= n || x >= n || a[p][y][x]) return false;
    }
    for (int i = 0; i < l; i++) a[p][r + i * dr][c + i * dc] = 1;
    cnt[p] += l;
    return true;
}

int main() {
    int q;
    cin >> n >> q;
    while (q--) {
        string s;
        int p, l, x, y;
        char d;
        cin >> s >> p;
        if (s == "place") {
            cin >> l >> y >> x >> d;
            cout << put(p, l, y, x, d) << endl;
        } else {
            cin >> x >> y;
            if (a[3 - p][y][x] == 1) {
                a[3 - p][y][x] = 2;
                if (--cnt[3 - p] == 0) cout << "Player " << p << " wins!" << endl;
                else cout << "Hit" << endl;
            } else cout << "Miss" << endl;
        }
    }
    return 0;
}
