#include "fuzz.h"

#include "random.h"

#include <float.h>
#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

uint32_t take(reader *from, int bytes) {
    uint32_t value = 0;
    for (int i = 0; i < bytes && from->left; i++, from->left--)
        value |= (uint32_t)*from->data++ << i * 8;
    return value;
}

float take_float(reader *from) {
    static const float extremes[] = {0,       1e-45F,  FLT_MIN, 1e-20F,   1e-6F,    0.004F,
                                     1,       256,     1024,    8192,     32767.5F, 65536,
                                     5e5F,    1048575, 1048576, 1048577,  0x1p24F,  0x1p31F,
                                     0x1p32F, 1e19F,   FLT_MAX, INFINITY, NAN};
    uint32_t byte = take(from, 1);
    if (byte < 192) return (float)byte / 2 - 8;
    if (byte < 224) return ((float)byte - 200) / 8;
    if (byte < 248) return extremes[take(from, 1) % COUNT_OF(extremes)] * (byte % 2 ? -1.F : 1.F);
    uint32_t bits = take(from, 4);
    float any;
    memcpy(&any, &bits, sizeof any);
    return any;
}

weft_vec2 take_point(reader *from) {
    float x = take_float(from);
    return (weft_vec2){x, take_float(from)};
}

weft_color take_color(reader *from) {
    return random_color(&(random_source){take(from, 1)});
}

void *exact_copy(const void *data, size_t size) {
    void *copy = malloc(size ? size : 1);
    assert(copy);
    return size ? memcpy(copy, data, size) : copy;
}

static char *scratch_folder;

static void remove_scratch_folder(void) {
    g_autoptr(GDir) folder = g_dir_open(scratch_folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(scratch_folder, name, NULL);
        remove(path);
    }
    remove(scratch_folder);
}

void enter_scratch_folder(void) {
    if (scratch_folder) return;
    scratch_folder = g_dir_make_tmp("weft-fuzz-XXXXXX", NULL);
    must(scratch_folder && chdir(scratch_folder) == 0 && atexit(remove_scratch_folder) == 0);
}
