#include <iostream>
#include <vector>
using namespace std;

struct Ship {
  string name;
  int size;
  int row, col, hits;
  bool vertical;
};

bool covers(Ship s, int r, int c) {
  if (s.vertical)
    return c == s.col && r >= s.row && r <= s.row + s.size;
  return r == s.row && c >= s.col && c < s.col + s.size;
}

int main() {
  vector<Ship> v = {{"carrier", 5}, {"battleship", 4}, {"destroyer", 3}, {"submarine", 3}, {"patrol boat", 2}};
  string a, b;
  for (Ship &s : v) {
    cout << "Location and orientation of your " << s.name << ":\n";
    cin >> a >> b;
    s.row = a[0] - 'A';
    s.col = stoi(a.substr(1));
    s.vertical = (b == "vertical");
  }
  while (cin >> a) {
    size_t i = 0;
    while (i < v.size() && !covers(v[i], a[0] - 'A', stoi(a.substr(1)))) i++;
    if (i == v.size()) cout << "Miss.\n";
    else if (++v[i].hits < v[i].size) cout << "Hit, " << v[i].name << ".\n";
    else {
      cout << "You sunk my " << v[i].name << ".\n";
      v.erase(v.begin() + i);
    }
    if (v.empty()) {
      cout << "The entire fleet has been sunk.\n";
      break;
    }
  }
}
