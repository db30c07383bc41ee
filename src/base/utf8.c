#include "base/utf8.h"

weft_decoded weft_decode_long(const uint8_t *at, const uint8_t *end) {
    uint32_t lead = at[0], length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4) return (weft_decoded){WEFT_REPLACEMENT, 1};
    /* The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF. */
    uint32_t low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    uint32_t high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    uint32_t code_point = lead & 0x7Fu >> length;
    for (uint32_t i = 1; i < length; i++, low = 0x80, high = 0xBF) {
        if (at + i == end || at[i] < low || at[i] > high)
            return (weft_decoded){WEFT_REPLACEMENT, i};
        code_point = code_point << 6 | (at[i] & 0x3F);
    }
    return (weft_decoded){code_point, length};
}
