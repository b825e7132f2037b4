#include <cstdio>

const char *nameOf(int id)
{
    const char *s = "";
    switch (id)
    {
        case 1: s = "carrier"; break;
        case 2: s = "battleship"; break;
        case 3: s = "destroyer";
        case 4: s = "submarine"; break;
        case 5: s = "patrol boat"; break;
    }
    return s;
}

int main()
{
    int g[12][12] = {{0}}, left[6] = {0, 5, 4, 3, 3, 2};
    int col, hits = 0, turns = 0;
    char row, o[20];
    for (int id = 1; id <= 5; id++)
    {
        printf("Location and orientation of your %s:\n", nameOf(id));
        scanf(" %c%d %s", &row, &col, o);
        int y = row - 64;
        for (int k = 0; k < left[id]; k++)
        {
            g[y][col] = id;
            if (o[0] == 'v') y++; else col++;
        }
    }
    while (hits < 17 && scanf(" %c%d", &row, &col) == 2)
    {
        int id = g[row - 64][col];
        turns++;
        if (!id) { printf("Miss.\n"); continue; }
        hits++;
        if (--left[id]) printf("Hit, %s.\n", nameOf(id));
        else printf("You have sunk my %s.\n", nameOf(id));
    }
    printf("The entire fleet has been sunk.\n");
    printf("Game over in %d shots.\n", turns);
}
