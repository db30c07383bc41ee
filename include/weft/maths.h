/* Maths that gives the same bits on every CPU, which the C library's does not. */
#ifndef WEFT_MATHS_H
#define WEFT_MATHS_H

#include "geometry.h"

/* x is the cosine and y the sine, within 1e-6 up to 10 radians and then 1e-7 a radian. */
WEFT_API weft_vec2 weft_sincos(float radians);

#endif
