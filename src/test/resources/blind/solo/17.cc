#include <iostream>
#include <set>
#include <string>
using namespace std;
#define MAX_SHOTS 100

int main()
{
    set<int> part[5];
    string title[] = {"carrier", "battleship", "destroyer", "submarine", "patrol boat"};
    int big[] = {5, 4, 3, 3, 2};
    string cell, ori;
    for (int n = 0; n < 5; n++) {
        cout << "Location and orientation of your " << title[n] << ":" << endl;
        cin >> cell >> ori;
        int key = cell[0] * 100 + atoi(cell.c_str() + 1);
        for (int m = 0; m < big[n]; m++)
            part[n].insert(ori == "vertical" ? key + 100 * m : key + m);
    }
    int dead = 0;
    for (int turn = 1; turn < MAX_SHOTS; turn++) {
        cin >> cell;
        int key = cell[0] * 100 + atoi(cell.c_str() + 1);
        int which = -1;
        for (int n = 0; n < 5; n++)
            if (part[n].erase(key)) which = n;
        if (which < 0)
            cout << "Miss." << endl;
        else if (part[which].size() > 0)
            cout << "Hit, " << title[which] << "." << endl;
        else {
            cout << "You have sunk my " << title[which] << "." << endl;
            dead++;
        }
        if (dead == 5) {
            cout << "The entire fleet has been sunk." << endl;
            return 0;
        }
    }
}
