/* Wrong: it does not compile. */
#include <stdio.h>

int main(void) {
    puts("Location and orientation of your carrier:")
    return 0;
}
