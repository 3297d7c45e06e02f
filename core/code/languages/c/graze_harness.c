// Feeds cases to the adapter, for C and for C++. core/code/runner/runner.cpp describes the lines.
#include <stdio.h>
#include <stdlib.h>

double graze_call(const double *n);

enum { most_numbers = 1 << 16 };
static double numbers[most_numbers];
static char line[32 * most_numbers];

int main(void) {
    puts("\n@graze ready");
    fflush(stdout);
    while (fgets(line, sizeof line, stdin)) {
        char *at = line;
        for (int count = 0; count < most_numbers && *at != '\n'; ++count) numbers[count] = strtod(at, &at);
        printf("@graze = %.17g\n", graze_call(numbers));
        fflush(stdout);
    }
    return 0;
}
