/* The textbook N-Queens counter: three bit masks, recursion, and the mirror symmetry on row 0.
 *
 * `textbook N STRIDE` searches one five-row opening in STRIDE. It prints the solutions that it
 * found, and the seconds that one such search takes. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { OPENING_ROWS = 5 };

/* A shorter search is repeated, so that the clock's grain and a cold cache do not count. */
static const double LEAST_SECONDS = 0.02;

static unsigned all;
static unsigned long long stride, openings;

static unsigned long long search(unsigned cols, unsigned left, unsigned right) {
    if (cols == all) return 1;
    unsigned long long found = 0;
    for (unsigned open = all & ~(cols | left | right); open; open &= open - 1) {
        unsigned queen = open & -open;
        found += search(cols | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return found;
}

static unsigned long long sample(int row, unsigned cols, unsigned left, unsigned right) {
    if (row == OPENING_ROWS || cols == all) {
        int is_chosen = openings == 0;
        openings = (is_chosen ? stride : openings) - 1;
        return is_chosen ? search(cols, left, right) : 0;
    }
    unsigned long long found = 0;
    for (unsigned open = all & ~(cols | left | right); open; open &= open - 1) {
        unsigned queen = open & -open;
        found += sample(row + 1, cols | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return found;
}

static unsigned long long count(int n) {
    unsigned long long found = 0;
    openings = 0;
    for (int col = 0; col < (n + 1) / 2; col++) {
        unsigned queen = 1u << col;
        found += sample(1, queen, queen << 1, queen >> 1) * (2 * col + 1 == n ? 1 : 2);
    }
    return found;
}

static double seconds_since(struct timespec start) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)(now.tv_sec - start.tv_sec) + (double)(now.tv_nsec - start.tv_nsec) / 1e9;
}

int main(int argc, char **argv) {
    volatile int n = argc == 3 ? atoi(argv[1]) : 0;
    stride = argc == 3 ? strtoull(argv[2], NULL, 10) : 0;
    if (n < 1 || n > 31 || stride < 1) {
        fputs("usage: textbook N STRIDE, with N from 1 to 31\n", stderr);
        return 2;
    }
    all = (1u << n) - 1;

    volatile unsigned long long found;
    double seconds, repeats = 0;
    struct timespec start;
    timespec_get(&start, TIME_UTC);
    do {
        found = count(n);
        repeats++;
    } while ((seconds = seconds_since(start)) < LEAST_SECONDS);
    printf("%llu %.9f\n", found, seconds / repeats);
}
