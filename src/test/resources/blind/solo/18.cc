#include <iostream>
#include <string>
using namespace std;

class Game {
public:
    string at[11][11];
    int total = 0;
    void add(string name, int length) {
        char r; int c; string d;
        cout << "Location and orientation of your " << name << ":" << endl;
        cin >> r >> c >> d;
        for (int i = 0; i < length; i++) {
            if (d == "vertical") at[r - 'A' + i][c] = name;
            else at[r - 'A'][c + i] = name;
        }
    }
    void shoot(int r, int c) {
        string name = at[r][c];
        if (name == "") { cout << "Miss." << endl; return; }
        at[r][c] = "";
        total++;
        for (auto &row : at)
            for (auto &x : row)
                if (x == name) { cout << "Hit, " << name << "." << endl; return; }
        cout << "You have sunk my " << name << "." << endl;
    }
};

int main() {
    Game g;
    g.add("carrier", 5);
    g.add("battleship", 4);
    g.add("destroyer", 3);
    g.add("submarine", 2);
    g.add("patrol boat", 2);
    char r = 'A';
    int c = 1;
    while (g.total < 17) {
        cin >> r >> c;
        g.shoot(r - 'A', c);
    }
    cout << "The entire fleet has been sunk." << endl;
}
