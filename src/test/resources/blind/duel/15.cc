#include <iostream>
#include <set>
#include <vector>
using namespace std;

typedef pair<int, int> Pos;

int main() {
  int n, q;
  cin >> n >> q;
  vector<set<Pos>> boats(3);
  string order;
  bool ok = true;
  while (cin >> order) {
    int player;
    Pos pos;
    if (order == "place") {
      int length;
      char orient;
      cin >> player >> length >> pos.first >> pos.second >> orient;
      vector<Pos> tmp;
      for (int i = 0; i < length; ++i) {
        if (pos.first < 0 or pos.first >= n or pos.second < 0 or pos.second >= n) ok = false;
        if (boats[player].find(pos) != boats[player].end()) ok = false;
        tmp.push_back(pos);
        if (orient == 'H') ++pos.second;
        else ++pos.first;
      }
      if (ok) {
        boats[player].insert(tmp.begin(), tmp.end());
        cout << "True" << endl;
      }
      else cout << "False" << endl;
    }
    else {
      cin >> player >> pos.first >> pos.second;
      int rival = player == 1 ? 2 : 1;
      if (boats[rival].erase(pos) == 0) cout << "Miss" << endl;
      else if (boats[rival].empty()) cout << "Player " << player << " won!" << endl;
      else cout << "Hit" << endl;
    }
  }
}
