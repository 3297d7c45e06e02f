// Feeds cases to the adapter, for C and for C++. core/code/runner/runner.cpp describes the lines.
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif
double graze_call(const double *n);
void graze_out(const char *path, double value);
#ifdef __cplusplus
}
#endif

enum { most_numbers = 1 << 16 };
static double numbers[most_numbers];
static char line[32 * most_numbers];

static char said[1 << 14];
static size_t said_length;

void graze_out(const char *path, double value) {
    const size_t room = sizeof said - said_length;
    const int length = snprintf(said + said_length, room, " %s=%.17g", path, value);
    if (length > 0 && (size_t)length < room) said_length += (size_t)length;
}

int main(void) {
    puts("\n@graze ready");
    fflush(stdout);
    while (fgets(line, sizeof line, stdin)) {
        char *at = line;
        for (int count = 0; count < most_numbers && *at != '\n'; ++count) numbers[count] = strtod(at, &at);
        said_length = 0;
        const double result = graze_call(numbers);
        printf("@graze = %.17g%.*s\n", result, (int)said_length, said);
        fflush(stdout);
    }
    return 0;
}
