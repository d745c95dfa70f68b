// Plain bit-mask counters of toroidal queens and of superqueens, with the symmetries that such
// programs use: the mirror, and on the torus the shift that puts the first queen in column 0.
//
//   variants torus|super N     prints the count, and the seconds that it took

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static int n;
static uint32_t all;

static inline uint32_t rightward(uint32_t set) { return (set << 1 | set >> (n - 1)) & all; }
static inline uint32_t leftward(uint32_t set) { return (set >> 1 | set << (n - 1)) & all; }

// `open` is not empty. Dead ends and the last row are settled without a call.
static uint64_t torus(uint32_t open, uint32_t columns, uint32_t right, uint32_t left) {
    uint64_t found = 0;
    do {
        uint32_t queen = open & -open;
        uint32_t c = columns | queen, r = rightward(right | queen), l = leftward(left | queen);
        uint32_t next = all & ~(c | r | l);
        found += next ? torus(next, c, r, l) : c == all;
        open ^= queen;
    } while (open);
    return found;
}

// `above` is the queen of the row before.
static uint64_t super(uint32_t open, uint32_t columns, uint32_t right, uint32_t left, uint32_t above) {
    uint64_t found = 0;
    uint32_t safe = all & ~(above << 1 | above >> 1);
    do {
        uint32_t queen = open & -open;
        uint32_t c = columns | queen, r = (right | queen) << 1, l = (left | queen) >> 1;
        uint32_t next = safe & ~(c | r | l | queen << 2 | queen >> 2);
        found += next ? super(next, c, r, l, queen) : c == all;
        open ^= queen;
    } while (open);
    return found;
}

static uint64_t count_torus(void) {
    uint32_t half = (1u << (n / 2 + 1)) - 4;
    return 2 * (uint64_t)n * torus(half, 1, rightward(1), leftward(1));
}

static uint64_t count_super(void) {
    uint32_t half = (1u << n / 2) - 1, middle = 1u << n / 2;
    uint64_t found = super(half, 0, 0, 0, 0);
    if (n % 2) found += super(half >> 2, middle, middle << 1, middle >> 1, middle);
    return 2 * found;
}

int main(int argc, char **argv) {
    if (argc != 3 || (n = atoi(argv[2])) < 7 || n > 29) return 2;
    all = (1u << n) - 1;
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    uint64_t found = strcmp(argv[1], "torus") == 0 ? count_torus() : count_super();
    clock_gettime(CLOCK_MONOTONIC, &end);
    double seconds = (end.tv_sec - start.tv_sec) + (end.tv_nsec - start.tv_nsec) / 1e9;
    printf("%llu %f\n", (unsigned long long)found, seconds);
}
