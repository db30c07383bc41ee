/* Little-endian values in aligned memory, as assets store them. */
#ifndef WEFT_BASE_ENDIAN_H
#define WEFT_BASE_ENDIAN_H

#include "base/fixed.h"

WEFT_INLINE float weft_float_of(uint32_t bits) {
    return (union {
               uint32_t bits;
               float value;
           }){bits}
        .value;
}

WEFT_INLINE uint32_t weft_load16(const void *from) {
    uint16_t value = *(const weft_raw16 *)from;
    return WEFT_BIG_ENDIAN ? __builtin_bswap16(value) : value;
}

WEFT_INLINE uint32_t weft_load32(const void *from) {
    uint32_t value = *(const weft_raw32 *)from;
    return WEFT_BIG_ENDIAN ? __builtin_bswap32(value) : value;
}

WEFT_INLINE float weft_load_float(const void *from) {
    return weft_float_of(weft_load32(from));
}

WEFT_INLINE void weft_store32(void *to, uint32_t value) {
    *(weft_raw32 *)to = WEFT_BIG_ENDIAN ? __builtin_bswap32(value) : value;
}

WEFT_INLINE void weft_store_float(void *to, float value) {
    weft_store32(to, weft_float_bits(value));
}

#endif
