#include <iostream>
#include <string>
#include <vector>

struct Side
{
    std::vector<std::string> rows = std::vector<std::string>(10, std::string(10, '.'));
    int intact = 0;
};

int main()
{
    Side sides[2];
    int n, q;
    std::cin >> n >> q;
    for (int i = 0; i < q; ++i)
    {
        std::string verb, dir;
        int who, len, row, col;
        std::cin >> verb >> who;
        if (verb == "attack")
        {
            std::cin >> row >> col;
            Side &foe = sides[who % 2];
            char &cell = foe.rows.at(row).at(col);
            if (cell != 'S') { std::cout << "Miss" << std::endl; continue; }
            cell = 'X';
            foe.intact -= 1;
            if (foe.intact > 0) std::cout << "Hit" << std::endl;
            else std::cout << "Player " << who << " wins!" << std::endl;
            continue;
        }
        std::cin >> len >> row >> col >> dir;
        Side &own = sides[who - 1];
        int h = dir == "V" ? len : 1, w = dir == "H" ? len : 1;
        bool legal = row >= 0 && col >= 0 && row + h <= n && col + w <= n;
        for (int k = 0; legal && k < len; ++k)
            legal = own.rows.at(row + k % h).at(col + k % w) == '.';
        for (int k = 0; legal && k < len; ++k)
            own.rows.at(row + k % h).at(col + k % w) = 'S';
        if (legal) own.intact += len;
        std::cout << std::boolalpha << legal << std::endl;
    }
}
