#include <bits/stdc++.h>
using namespace std;

map<string, string> owner;
map<string, int> hp;

void readShip(string name, int n) {
	cout << "Location and orientation of your " + name + ":" << endl;
	char letter; int num; string how;
	cin >> letter >> num >> how;
	hp[name] = n;
	while (n--) {
		owner[letter + to_string(num)] = name;
		if (how == "horizontal") num++;
		else letter++;
	}
}

int main() {
	readShip("carrier", 5);
	readShip("battleship", 4);
	readShip("destroyer", 3);
	readShip("submarine", 3);
	readShip("patrol boat", 2);
	string shot;
	while (!owner.empty() && getline(cin, shot)) {
		if (owner.count(shot) == 0) {
			cout << "Miss." << endl;
			continue;
		}
		string who = owner[shot];
		owner.erase(shot);
		hp[who]--;
		cout << (hp[who] ? "Hit, " : "You have sunk my ") << who << "." << endl;
	}
	cout << "The entire fleet has been sunk" << endl;
}
