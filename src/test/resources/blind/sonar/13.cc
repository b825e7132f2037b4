#include <stdio.h>
#include <string.h>

char map[100];

int around(int r, int c, int d) {
    for (int i = r - d; i <= r + d; i++) {
        for (int j = c - d; j <= c + d; j++) {
            int p = i * 10 + j;
            if (p >= 0 && p < 100 && map[p] == 'X') return 1;
        }
    }
    return 0;
}

int main() {
    char a, dir;
    int b, n;
    memset(map, '.', 100);
    for (int s = 0; s < 10; s++) {
        scanf(" %c%d %d %c", &a, &b, &n, &dir);
        int p = (a - 'a') * 10 + b - 1;
        for (; n > 0; n--) {
            map[p] = 'X';
            p += dir == 'h' ? 1 : 10;
        }
    }
    puts("  12345678910");
    for (int i = 0; i < 10; i++) printf("%c %.10s\n", 'a' + i, map + 10 * i);
    puts("");
    while (scanf(" %c%d", &a, &b) == 2) {
        int d = 0;
        while (!around(a - 'a', b - 1, d)) d++;
        if (d == 0) printf("%c%d touched!\n", a, b);
        else printf("%c%d water! closest ship at distance%d\n", a, b, d);
    }
    return 0;
}
