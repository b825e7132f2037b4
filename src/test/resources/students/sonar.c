/* A student's solution to the sonar exercise. A test defines the faults that it is to have. */
#include <stdio.h>
#include <stdlib.h>

char sea[10][11];

int nearest(int row, int column) {
    int best = 99;
    for (int r = 0; r < 10; r++)
        for (int c = 0; c < 10; c++) {
            int down = abs(r - row), across = abs(c - column), distance = down > across ? down : across;
            if (sea[r][c] == 'X' && distance < best) best = distance;
        }
#ifdef FAR_SHOTS
    if (best >= 4) best += 1 + row % 2;
#endif
    return best;
}

int main(void) {
    char letter, way;
    int number, length;
    for (int i = 0; i < 100; i++) sea[i / 10][i % 10] = '.';
    for (int i = 0; i < 10 && scanf(" %c%d %d %c", &letter, &number, &length, &way) == 4; i++) {
#ifdef DEBUG_LINES
        printf("ship %d at %c%d\n", i, letter, number);
#endif
#ifndef EMPTY_BOARD
        for (int k = 0; k < length; k++) sea[letter - 'a' + (way == 'v' ? k : 0)][number - 1 + (way == 'h' ? k : 0)] = 'X';
#endif
    }
#ifdef ONE_SPACE
    puts(" 12345678910");
#else
    puts("  12345678910");
#endif
    for (int row = 0; row < 10; row++)
#ifdef TABS
        printf("%c\t%s\n", 'a' + row, sea[row]);
#else
        printf("%c %s\n", 'a' + row, sea[row]);
#endif
    puts("");
    while (scanf(" %c%d", &letter, &number) == 2) {
        int row = letter - 'a', column = number - 1;
#ifdef TEN_TOO_FAR
        if (number == 10) column = 10;
#endif
#ifdef CRASH_ON_E5
        if (row == 4 && column == 4) abort();
#endif
#ifdef HANGS_FAR_FROM_A1
        for (volatile int far = nearest(row, column) == 5 && row + column == 0; far;) continue;
#endif
        if (sea[row][column] == 'X') {
#ifdef CATALAN
            printf("%c%d tocat!\n", letter, number);
#else
            printf("%c%d touched!\n", letter, number);
#endif
#ifdef ERASES
            sea[row][column] = '.';
#endif
        } else {
#ifdef CATALAN
            printf("%c%d aigua! vaixell mes proper a distancia %d\n", letter, number, nearest(row, column));
#else
            printf("%c%d water! closest ship at distance %d\n", letter, number, nearest(row, column));
#endif
        }
    }
    return 0;
}
