// Shoots at every cell, row by row, and lays its ships side by side.
#include <stdio.h>
#include <string.h>

int main(void) {
    char line[1000];
    int size = 0, shots = 0, ships = 0;
    while (fgets(line, sizeof line, stdin)) {
        if (strncmp(line, "game", 4) == 0) {
            sscanf(line + 4, "%d", &size);
            shots = ships = 0;
        } else if (strncmp(line, "shoot", 5) == 0) {
            printf("%c%d\n", 'A' + shots / size, 1 + shots % size);
            shots++;
        } else if (strncmp(line, "place", 5) == 0) {
            printf("%c1 horizontal\n", 'A' + 2 * ships++);
        }
        fflush(stdout);
    }
}
