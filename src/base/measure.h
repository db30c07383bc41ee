/* Lengths and directions in integers, for cores with no floating point. */
#ifndef WEFT_BASE_MEASURE_H
#define WEFT_BASE_MEASURE_H

#include "base/fixed.h"

#define WEFT_TURN 65536
#define WEFT_UNIT_BITS 15

/* A vector whose length is 1 << WEFT_UNIT_BITS. */
typedef struct weft_direction {
    int32_t x, y;
} weft_direction;

/* Clockwise from the right, modulo WEFT_TURN. */
weft_direction weft_direction_at(uint32_t angle);

/* That of a vector whose components are below 2^30; of no vector, to the right. */
weft_direction weft_direction_of(int32_t x, int32_t y);

/* The square root, rounded down. */
uint32_t weft_whole_root(uint32_t square);

/* a * b / divisor, rounded down. The divisor is positive and the result fits. */
int32_t weft_share(int32_t a, int32_t b, int32_t divisor);

/* `length` times one component of a direction. */
WEFT_HELPER int32_t weft_project(int32_t length, int32_t component) {
    return (int32_t)(((int64_t)length * component + (1 << (WEFT_UNIT_BITS - 1))) >> WEFT_UNIT_BITS);
}

WEFT_HELPER int32_t weft_length_along(int32_t x, int32_t y, weft_direction direction) {
    return weft_project(x, direction.x) + weft_project(y, direction.y);
}

/* How many bits a number above 0 has. */
WEFT_HELPER int32_t weft_bits_in(uint32_t value) {
    return 32 - __builtin_clz(value);
}

WEFT_HELPER int32_t weft_abs(int32_t value) {
    return value < 0 ? -value : value;
}

/* Follows the square roots of a smooth sequence with no division: it guesses each from the two
 * before it, and corrects the guess until it is exact. */
typedef struct weft_root_follower {
    int32_t root, change;
} weft_root_follower;

/* `square` is below 2^22. */
WEFT_HELPER int32_t weft_follow_root(weft_root_follower *follower, int32_t square) {
    int32_t root = weft_abs(follower->root + follower->change);
    while (root * root > square) root--;
    while (root * (root + 2) < square) root++;
    *follower = (weft_root_follower){root, root - follower->root};
    return root;
}

#endif
