#include <iostream>
#include <string>
using namespace std;

int board[10][10];

int main() {
    string name[5] = {"carrier", "battleship", "destroyer", "submarine", "patrol boat"};
    int len[5] = {5, 4, 3, 3, 2};
    char r;
    int c;
    string dir;
    for (int i = 0; i < 5; i++) {
        cout << "Location and orientaton of your " << name[i] << ":" << endl;
        cin >> r >> c >> dir;
        for (int j = 0; j < len[i]; j++) {
            if (dir == "horizontal") board[r - 'A'][c - 1 + j] = i;
            else board[r - 'A' + j][c - 1] = i;
        }
    }
    int alive = 5;
    while (alive > 0 && cin >> r >> c) {
        int s = board[r - 'A'][c - 1];
        if (s == 0) {
            cout << "Miss." << endl;
        } else {
            len[s]--;
            if (len[s] == 0) {
                cout << "You have sunk my " << name[s] << "." << endl;
                alive--;
            } else cout << "Hit, " << name[s] << "." << endl;
        }
    }
    if (alive == 0) cout << "The entire fleet has been sunk." << endl;
    return 0;
}
