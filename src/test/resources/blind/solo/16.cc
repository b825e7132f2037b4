#include <iostream>
#include <string>

const std::string NAMES[] = {"carrier", "battleship", "destroyer", "submarine", "patrol boat"};
const int SIZES[] = {5, 4, 3, 3, 2};
char sea[10][10];

// true if some piece of this ship is still on the map
bool afloat(char mark) {
    for (int i = 0; i < 9; ++i)
        for (int j = 0; j < 10; ++j)
            if (sea[i][j] == mark) return true;
    return false;
}

int main() {
    char letter;
    int number;
    for (int s = 0; s < 5; ++s) {
        std::string word;
        std::cout << "Location and orientation of your " << NAMES[s] << ":\n";
        std::cin >> letter >> number >> word;
        bool down = word[0] == 'v';
        for (int k = 0; k < SIZES[s]; ++k)
            sea[letter - 'A' + (down ? k : 0)][number - 1 + (down ? 0 : k)] = 'a' + s;
    }
    for (int pieces = 17; pieces > 0;) {
        std::cin >> letter >> number;
        char mark = sea[letter - 'A'][number - 1];
        sea[letter - 'A'][number - 1] = 0;
        if (mark == 0) {
            std::cout << "Miss.";
        } else {
            --pieces;
            if (afloat(mark)) std::cout << "Hit, " << NAMES[mark - 'a'] << ".\n";
            else std::cout << "You have sunk my " << NAMES[mark - 'a'] << ".\n";
        }
    }
    std::cout << "The entire fleet has been sunk.\n";
}
