#include "random.h"

/* SplitMix64, for which neighbouring seeds give unrelated sequences. */
uint32_t random_bits(random_source *source) {
    source->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = source->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return (uint32_t)(mixed >> 32);
}

uint32_t random_below(random_source *source, uint32_t limit) {
    return (uint32_t)(((uint64_t)random_bits(source) * limit) >> 32);
}

bool random_one_in(random_source *source, uint32_t odds) {
    return random_below(source, odds) == 0;
}

void random_bytes(random_source *source, uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)random_bits(source);
}

int32_t random_between(random_source *source, int32_t low, int32_t high) {
    return low + (int32_t)random_below(source, (uint32_t)(high - low + 1));
}

float random_position(random_source *source, int32_t low, int32_t high) {
    static const uint32_t grids[] = {1, 1, 2, 2, 256, 10007};
    uint32_t grid = RANDOM_PICK(source, grids);
    float whole = (float)random_between(source, low, high);
    return whole + (float)random_below(source, grid) / (float)grid;
}

static uint8_t random_channel(random_source *source) {
    static const uint8_t edges[] = {0, 0, 1, 3, 4, 127, 128, 251, 252, 254, 255, 255};
    return random_one_in(source, 4) ? RANDOM_PICK(source, edges) : (uint8_t)random_bits(source);
}

weft_color random_color(random_source *source) {
    weft_color color;
    color.r = random_channel(source);
    color.g = random_channel(source);
    color.b = random_channel(source);
    color.a = random_channel(source);
    switch (random_below(source, 8)) {
    case 0: return color;
    case 1: return weft_rgba(255, 255, 255, color.a);
    case 2:
    case 3:
    case 4: return weft_rgb(color.r, color.g, color.b);
    default: return weft_rgba(color.r, color.g, color.b, color.a);
    }
}
