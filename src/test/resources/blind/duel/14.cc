#include <cstdio>
#include <cstring>

static char field[2][256][256];

int main(void) {
    int n, q, remaining[2] = {0, 0};
    scanf("%d %d", &n, &q);
    for (int t = 0; t < q; t++) {
        char word[16], o;
        int p, len, r, c;
        scanf("%s %d", word, &p);
        if (strcmp(word, "place") == 0) {
            scanf("%d %d %d %c", &len, &r, &c, &o);
            int r2 = r, c2 = c, bad = 0;
            if (o == 'H') c2 += len - 1;
            else r2 += len - 1;
            if (r < 0 || c < 0 || r2 >= n || c2 >= n) bad = 1;
            for (int i = r; i <= r2 && !bad; i++)
                for (int j = c; j <= c2; j++)
                    if (field[p - 1][i][j]) bad = 1;
            if (!bad)
                for (int i = r; i <= r2; i++)
                    for (int j = c; j <= c2; j++)
                        field[p - 1][i][j] = 1;
                remaining[p - 1] += len;
            printf(bad ? "False\n" : "True\n");
        } else {
            scanf("%d %d", &r, &c);
            int e = 2 - p;
            if (field[e][r][c] == 1) {
                field[e][r][c] = 2;
                remaining[e]--;
                if (remaining[e] == 0) printf("Player %d wins!\n", p);
                else printf("Hit\n");
            } else {
                printf("Miss\n");
            }
        }
    }
    return 0;
}
