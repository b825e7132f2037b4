#include <iostream>
#include <vector>
using namespace std;

typedef vector<vector<char>> Matrix;

int distancia(const Matrix& M, int x, int y) {
    int d = 20;
    for (int i = 0; i < 10; ++i)
        for (int j = 0; j < 10; ++j)
            if (M[i][j] == 'X') d = min(d, max(abs(i - x), abs(j - y)));
    return d;
}

int main() {
    Matrix M(10, vector<char>(10, '.'));
    char f, o;
    int c, l;
    for (int k = 0; k < 10; ++k) {
        cin >> f >> c >> l >> o;
        for (int i = 0; i < l; ++i) {
            if (o == 'h') M[f - 'a'][c - 1 + i] = 'X';
            else M[f - 'a' + i][c - 1] = 'X';
        }
    }
    cout << "  12345678910" << endl;
    for (int i = 0; i < 10; ++i) {
        cout << 'a' + i << ' ';
        for (int j = 0; j < 10; ++j) cout << M[i][j];
        cout << endl;
    }
    cout << endl;
    while (not cin.eof()) {
        cin >> f >> c;
        int d = distancia(M, f - 'a', c - 1);
        if (d == 0) cout << f << c << " touched!" << endl;
        else cout << f << c << " water! closest ship at distance " << d << endl;
    }
}
