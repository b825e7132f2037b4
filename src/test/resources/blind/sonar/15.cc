#include <array>
#include <iostream>
using std::cin;
using std::cout;
using std::endl;

std::array<std::array<bool, 10>, 10> ship{};

int sonar(int r, int c) {
  for (int d = 1;; d++) {
    for (int i = r - d; i <= r + d; i++) {
      for (int j = c - d; j <= c + d; j++) {
        if (i < 0 || j < 0 || j > 9) continue;
        if (ship.at(i).at(j)) return d;
      }
    }
  }
}

int main() {
  char ch, hv;
  int num, size;
  for (int k = 1; k <= 10; k++) {
    cin >> ch >> num >> size >> hv;
    for (int t = 0; t < size; t++)
      ship.at(ch - 'a' + t * (hv == 'v')).at(num - 1 + t * (hv == 'h')) = true;
  }
  cout << "  ";
  for (int k = 1; k <= 10; k++) cout << k;
  cout << endl;
  for (ch = 'a'; ch <= 'j'; ch++) {
    cout << ch << " ";
    for (bool b : ship.at(ch - 'a')) cout << (b ? 'X' : '.');
    cout << endl;
  }
  cout << endl;
  while (cin >> ch >> num) {
    if (ship.at(ch - 'a').at(num - 1)) {
      cout << ch << num << " touched!" << endl;
    } else {
      int d = sonar(ch - 'a', num - 1);
      cout << ch << num << " Water! Closest ship at distance " << d << endl;
    }
  }
}
