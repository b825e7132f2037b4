/* A student's solution to the solo exercise. A test defines the faults that it is to have. */
#include <stdio.h>

#ifndef STOP
#define STOP "."
#endif
#ifndef AFTER_PROMPT
#define AFTER_PROMPT "\n"
#endif
#ifndef GREETING
#define GREETING ""
#endif
#ifndef SHOT_PROMPT
#define SHOT_PROMPT ""
#endif
#ifndef ALWAYS_SINKS
#define ALWAYS_SINKS 0
#endif
#ifndef EXIT_CODE
#define EXIT_CODE 0
#endif

int main(void) {
    const char *names[] = {"carrier", "battleship", "destroyer", "submarine", "patrol boat"};
    int intact[] = {5, 4, 3, 3, 2}, owner[10][10] = {{0}}, left = 17, number;
    char letter, way[20];
    printf("%s", GREETING);
    for (int i = 0; i < 5; i++) {
        printf("Location and orientation of your %s:" AFTER_PROMPT, names[i]);
        if (scanf(" %c%d %19s", &letter, &number, way) != 3) return 1;
        for (int k = 0; k < intact[i]; k++)
            owner[letter - 'A' + (way[0] == 'v' ? k : 0)][number - 1 + (way[0] == 'h' ? k : 0)] = i + 1;
    }
    while (left > 0 && scanf(" %c%d", &letter, &number) == 2) {
        int ship = owner[letter - 'A'][number - 1] - 1;
        printf("%s", SHOT_PROMPT);
        if (ship < 0) {
            puts("Miss" STOP);
            continue;
        }
        left--;
        printf(--intact[ship] == 0 || ALWAYS_SINKS ? "You have sunk my %s" STOP "\n" : "Hit, %s" STOP "\n", names[ship]);
    }
    puts("The entire fleet has been sunk" STOP);
    return EXIT_CODE;
}
