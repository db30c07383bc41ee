/* Fewer colours: a palette by splitting the colours' space, and Floyd-Steinberg dither. All of it
 * is in integers, so that every machine bakes the same bytes. */
#include "bitmap.h"

#define MOST_SAMPLES 262144
#define CACHED 65536

static int32_t channel_of(uint32_t color, int channel) {
    return (int32_t)(color >> channel * 8 & 255);
}

/* A stretch of the samples. */
typedef struct cluster {
    uint32_t *samples;
    int64_t count, spread; /* the squared error along `widest` */
    uint32_t mean;
    int widest, cut; /* the channel, and the highest value of its lower half */
} cluster;

static cluster cluster_of(uint32_t *samples, int64_t count) {
    cluster c = {.samples = samples, .count = count};
    for (int channel = 0; channel < 4; channel++) {
        int64_t sum = 0, squares = 0;
        for (int64_t i = 0; i < count; i++) {
            int64_t value = channel_of(samples[i], channel);
            sum += value;
            squares += value * value;
        }
        c.mean |= (uint32_t)((sum + count / 2) / count) << channel * 8;
        int64_t spread = squares - sum * sum / count;
        if (spread > c.spread)
            c = (cluster){samples, count, spread, c.mean, channel, (int)(sum / count)};
    }
    return c;
}

static cluster split(cluster *c) {
    int64_t lower = 0;
    for (int64_t i = 0; i < c->count; i++) {
        uint32_t sample = c->samples[i];
        if (channel_of(sample, c->widest) > c->cut) continue;
        c->samples[i] = c->samples[lower];
        c->samples[lower++] = sample;
    }
    cluster upper = cluster_of(c->samples + lower, c->count - lower);
    *c = cluster_of(c->samples, lower);
    return upper;
}

palette choose_palette(const bitmap *b, uint32_t most) {
    g_autofree uint32_t *samples = g_new(uint32_t, MOST_SAMPLES);
    size_t step = (bitmap_area(b) / MOST_SAMPLES + 1) | 1, count = 0;
    bool any_clear = false;
    for (size_t i = 0, seen = 0; i < bitmap_area(b); i++) {
        any_clear |= !b->pixels[i];
        if (b->pixels[i] && seen++ % step == 0) samples[count++] = b->pixels[i];
    }
    /* Clear stays exactly clear. */
    palette result = {.count = any_clear};
    cluster clusters[256];
    uint32_t made = 0;
    if (count && result.count < most) clusters[made++] = cluster_of(samples, (int64_t)count);
    while (made && result.count + made < most) {
        cluster *worst = clusters;
        for (cluster *c = clusters; c < clusters + made; c++)
            if (c->spread > worst->spread) worst = c;
        if (!worst->spread) break;
        clusters[made++] = split(worst);
    }
    for (uint32_t i = 0; i < made; i++) result.colors[result.count++] = clusters[i].mean;
    return result;
}

static uint32_t nearest_in(const palette *colors, uint32_t color) {
    uint32_t nearest = 0;
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < colors->count; i++) {
        int32_t distance = 0;
        for (int c = 0; c < 4; c++) {
            int32_t difference = channel_of(color, c) - channel_of(colors->colors[i], c);
            distance += difference * difference * (c == 3 ? 4 : 1);
        }
        if (distance >= least) continue;
        least = distance;
        nearest = colors->colors[i];
    }
    return nearest;
}

typedef struct answer {
    uint32_t color, nearest;
} answer;

/* Colours that are partly clear keep their bits, since RGB565 rounds them with their alpha. */
static uint32_t reduced(const palette *colors, answer *cache, uint32_t color) {
    if (!colors) {
        uint32_t narrow = weft_to_565(color);
        return color < WEFT_OPAQUE ? color : WEFT_WIDEN_565(narrow) | WEFT_OPAQUE;
    }
    answer *known = &cache[color * 0x9E3779B1u / CACHED];
    if (known->color != color) *known = (answer){color, nearest_in(colors, color)};
    return known->nearest;
}

/* In 16ths, for red, green and blue. */
typedef struct error {
    int32_t of[3];
} error;

static uint32_t with_error(uint32_t color, error e) {
    uint32_t result = color & WEFT_OPAQUE;
    for (int c = 0; c < 3; c++) {
        int32_t value = channel_of(color, c) + ((e.of[c] + 8) >> 4);
        result |= (uint32_t)CLAMP(value, 0, channel_of(color, 3)) << c * 8;
    }
    return result;
}

static void spread(uint32_t wanted, uint32_t got, error *here, error *below) {
    for (int c = 0; c < 3; c++) {
        int32_t missing = channel_of(wanted, c) - channel_of(got, c);
        here[1].of[c] += missing * 7;
        below[-1].of[c] += missing * 3;
        below[0].of[c] += missing * 5;
        below[1].of[c] += missing;
    }
}

void reduce_colors(bitmap *b, const palette *colors, bool dither) {
    size_t row = (size_t)b->width + 2;
    g_autofree error *errors = g_new0(error, row * 2);
    g_autofree answer *cache = g_new0(answer, CACHED);
    for (size_t y = 0; y < b->height; y++) {
        error *here = errors + y % 2 * row + 1, *below = errors + (y + 1) % 2 * row + 1;
        memset(below - 1, 0, row * sizeof *below);
        uint32_t *pixels = b->pixels + y * b->width;
        for (size_t x = 0; x < b->width; x++) {
            uint32_t wanted = dither ? with_error(pixels[x], here[x]) : pixels[x];
            pixels[x] = reduced(colors, cache, wanted);
            if (dither) spread(wanted, pixels[x], here + x, below + x);
        }
    }
}
