#include "frame/log.h"

typedef struct line {
    char text[176];
    size_t length;
} line;

static void add_char(line *l, char c) {
    if (l->length + 1 < sizeof l->text) l->text[l->length++] = c;
    l->text[l->length] = '\0';
}

/* Each '#' in the text becomes the next number. */
static void add(line *l, const char *text, const size_t *numbers) {
    for (; *text; text++) {
        if (*text != '#' || !numbers) {
            add_char(l, *text);
            continue;
        }
        size_t number = *numbers++, unit = 1;
        while (number / unit >= 10) unit *= 10;
        for (; unit; unit /= 10) add_char(l, (char)('0' + number / unit % 10));
    }
}

static const char *reason_for(const weft_pipeline *pipeline, size_t fast_bytes) {
    const weft_plan *plan = &pipeline->screen->plan;
    if (pipeline->config.mode != WEFT_MODE_AUTO) return "as configured; a framebuffer is # bytes";
    if (plan->display.whole_frames_only)
        return "the display cannot take parts; the framebuffer is # bytes";
    if (fast_bytes == SIZE_MAX) return "the framebuffer is # bytes, and fast memory has no limit";
    if (!plan->strips) return "the framebuffer of # bytes fits in # of fast memory with # to spare";
    if (weft_frame_bytes(plan) + WEFT_SPARE_BYTES <= fast_bytes)
        return "a framebuffer of # bytes does not fit in # of fast memory beside the commands and "
               "textures";
    return "a framebuffer of # bytes does not fit in # of fast memory with # to spare";
}

void weft_log_frame_mode(const weft_pipeline *pipeline, size_t fast_bytes) {
    if (!pipeline->log) return;
    const weft_plan *plan = &pipeline->screen->plan;
    line l = {{0}, 0};
    add(&l, plan->strips ? "weft: #x# in strips of # rows: " : "weft: #x# in whole frames: ",
        (size_t[]){plan->display.width, plan->display.height, (size_t)plan->band_rows});
    add(&l, reason_for(pipeline, fast_bytes),
        (size_t[]){(size_t)weft_frame_bytes(plan), fast_bytes, WEFT_SPARE_BYTES});
    pipeline->log(pipeline->user, l.text);
}

void weft_log_unsplit(const weft_pipeline *pipeline) {
    if (!pipeline->log) return;
    pipeline->log(pipeline->user,
                  pipeline->drew_unsplit
                      ? "weft: whole frames in slow memory: a command cannot be drawn in strips"
                      : "weft: strips again: every command can be drawn in them");
}
