/* Asking the probe. Lines that are not its own are passed over, and a request whose reply is
 * damaged or missing is sent again. */
#ifndef TOOLS_DEVICE_PROBE_LINK_H
#define TOOLS_DEVICE_PROBE_LINK_H

#include "port.h"

typedef struct probe_link {
    port port;
    uint32_t timeout_s; /* of silence */
    bool shows_log;
    uint32_t tag;
    bool lost; /* a request failed for the line's sake, and was not just refused */
} probe_link;

/* Where a reply's lines go, without their framing and the last one. */
typedef struct reply_sink {
    void (*restart)(void *state);
    bool (*take)(void *state, const char *line); /* false if it makes no sense */
    void *state;
} reply_sink;

bool link_ask(probe_link *self, const char *request, const reply_sink *sink);

typedef struct reply_lines {
    char lines[256][216];
    size_t count;
} reply_lines;

bool link_ask_for_lines(probe_link *self, const char *request, reply_lines *reply);

/* What follows `word` and a space at the start of `line`, or null. */
const char *after_word(const char *line, const char *word);

/* Reads `count` whole numbers from `text`, which may be null. Returns what follows, or null. */
const char *after_numbers(const char *text, uint32_t *numbers, size_t count);

#endif
