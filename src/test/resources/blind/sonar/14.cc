#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Point { int row; int col; };

int nearest(vector<Point> pts, Point p)
{
   vector<int> all;
   for (Point q : pts)
      all.push_back(max(abs(q.row - p.row), abs(q.col - p.col)));
   sort(all.begin(), all.end());
   return all[0];
}

int main()
{
   vector<Point> pts;
   vector<string> pic(10, "..........");
   string pos, dir;
   for (int i = 0; i < 10; i++)
   {
      int len;
      cin >> pos >> len >> dir;
      Point p = {pos[0] - 'a', pos[1] - '1'};
      for (int k = 0; k < len; k++)
      {
         pts.push_back(p);
         pic[p.row][p.col] = 'X';
         if (dir == "h") p.col++;
         else p.row++;
      }
   }
   cout << "  12345678910\n";
   char label = 'a';
   for (string s : pic) cout << label++ << " " << s << "\n";
   cout << "\n";
   while (cin >> pos)
   {
      Point p = {pos[0] - 'a', pos.size() == 3 ? 9 : pos[1] - '1'};
      if (pic[p.row][p.col] == 'X') cout << pos << " touched\n";
      else cout << pos << " water! closest ship at distance " << nearest(pts, p) << "\n";
   }
}
