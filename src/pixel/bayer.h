/* The thresholds of dithered alpha. */
#ifndef WEFT_PIXEL_BAYER_H
#define WEFT_PIXEL_BAYER_H

#include "base/compiler.h"

/* A row of the 8x8 Bayer matrix B. A pixel shows if its alpha is above 4 * B + 1. */
WEFT_INLINE const uint8_t *weft_bayer_row(int32_t y) {
    static const uint8_t bayer[8][8] = {
        {0, 32, 8, 40, 2, 34, 10, 42},  {48, 16, 56, 24, 50, 18, 58, 26},
        {12, 44, 4, 36, 14, 46, 6, 38}, {60, 28, 52, 20, 62, 30, 54, 22},
        {3, 35, 11, 43, 1, 33, 9, 41},  {51, 19, 59, 27, 49, 17, 57, 25},
        {15, 47, 7, 39, 13, 45, 5, 37}, {63, 31, 55, 23, 61, 29, 53, 21}};
    return bayer[y & 7];
}

#endif
