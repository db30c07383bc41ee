#include "probe_link.h"

#include "base/report.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { ATTEMPTS = 4, SEAL_SIZE = 10 };

typedef enum outcome { GOING_ON, ANSWERED, REFUSED, DAMAGED, SILENT, GONE } outcome;

typedef struct exchange {
    probe_link *link;
    const char *request;
    const reply_sink *sink;
    char marker[16]; /* "@weft#tag" */
    uint32_t lines;
    bool garbled;
} exchange;

const char *after_word(const char *line, const char *word) {
    size_t size = strlen(word);
    return strncmp(line, word, size) == 0 && line[size] == ' ' ? line + size + 1 : NULL;
}

const char *after_numbers(const char *text, uint32_t *numbers, size_t count) {
    for (size_t i = 0; text && i < count; i++) {
        char *end;
        unsigned long long number = strtoull(text, &end, 10);
        if (!isdigit((unsigned char)*text) || number > UINT32_MAX) return NULL;
        numbers[i] = (uint32_t)number;
        text = end + (*end == ' ');
    }
    return text;
}

static void write_seal(char *seal, const char *text, size_t size) {
    snprintf(seal, SEAL_SIZE + 1, " *%08x", (unsigned)crc32(0, (const Bytef *)text, (uInt)size));
}

/* The probe's part of a line, which may follow an unfinished log line, without its seal. */
static char *unseal(char *line) {
    char *end = line + strlen(line), seal[SEAL_SIZE + 1];
    for (char *at = line; (at = strstr(at, "@weft")) && end - at > SEAL_SIZE; at++) {
        write_seal(seal, at, (size_t)(end - at) - SEAL_SIZE);
        if (strcmp(end - SEAL_SIZE, seal) != 0) continue;
        end[-SEAL_SIZE] = '\0';
        return at;
    }
    return NULL;
}

static outcome take(exchange *e, const char *line) {
    const char *error = after_word(line, "error");
    uint32_t count;
    if (error && strcmp(error, "damaged") == 0) return DAMAGED;
    if (error) {
        report("the device refused '%s': %s", e->request, error);
        return REFUSED;
    }
    if (after_numbers(after_word(line, "ok"), &count, 1))
        return count == e->lines && !e->garbled ? ANSWERED : DAMAGED;
    e->lines++;
    e->garbled = e->garbled || !e->sink->take(e->sink->state, line);
    return GOING_ON;
}

static port_result send_request(exchange *e, int64_t deadline_ms) {
    char text[256];
    snprintf(e->marker, sizeof e->marker, "@weft#%04x", e->link->tag & 0xFFFF);
    /* The first end of line cuts off any noise. The device itself refuses what is too long. */
    int size = snprintf(text, sizeof text, "\n%s %.200s", e->marker + 1, e->request);
    write_seal(text + size, text + 1, (size_t)size - 1);
    memcpy(text + size + SEAL_SIZE, "\n", 2);
    return port_write(&e->link->port, text, deadline_ms);
}

/* Any line of the probe's shows that it is alive, even if it still answers an earlier request. */
static outcome attempt(exchange *e) {
    probe_link *link = e->link;
    int64_t patience_ms = link->timeout_s * 1000LL / 2, deadline_ms = port_now_ms() + patience_ms;
    port_result result = send_request(e, deadline_ms);
    for (char *line; result == PORT_DONE;) {
        result = port_read_line(&link->port, &line, deadline_ms);
        if (result != PORT_DONE) break;
        const char *own = unseal(line), *body = own ? after_word(own, e->marker) : NULL;
        if (own) deadline_ms = port_now_ms() + patience_ms;
        if (!own && *line && link->shows_log) fprintf(stderr, "%s\n", line);
        outcome now = body ? take(e, body) : GOING_ON;
        if (now != GOING_ON) return now;
    }
    return result == PORT_GONE ? GONE : e->lines ? DAMAGED : SILENT;
}

static void report_loss(const probe_link *self, outcome last) {
    const char *path = self->port.path;
    if (last == GONE)
        report("%s has gone: the device was unplugged or has stopped", path);
    else if (last == DAMAGED)
        report("the line to %s is too noisy: %d replies were damaged. Try a lower --baud", path,
               ATTEMPTS);
    else if (self->port.bytes_heard)
        report("no answer from %s in %u s, though it sends other bytes. Check --baud, and that its "
               "program calls weft_probe_end_frame",
               path, self->timeout_s);
    else
        report("no answer from %s in %u s: the device is silent", path, self->timeout_s);
}

/* Half way through a silence the request goes again, for a board that was still starting. It keeps
 * its tag, so that a slow reply to the first still counts. */
bool link_ask(probe_link *self, const char *request, const reply_sink *sink) {
    outcome last = GOING_ON;
    for (int damaged = 0, silent = 0; damaged < ATTEMPTS && silent < 2 && last != GONE;) {
        self->tag += last != SILENT;
        sink->restart(sink->state);
        last = attempt(&(exchange){.link = self, .request = request, .sink = sink});
        if (last == ANSWERED || last == REFUSED) return last == ANSWERED;
        damaged += last == DAMAGED;
        silent = last == SILENT ? silent + 1 : 0;
    }
    self->lost = true;
    report_loss(self, last);
    return false;
}

static void forget_lines(void *state) {
    ((reply_lines *)state)->count = 0;
}

static bool keep_line(void *state, const char *line) {
    reply_lines *reply = state;
    if (reply->count == sizeof reply->lines / sizeof *reply->lines) return false;
    snprintf(reply->lines[reply->count++], sizeof *reply->lines, "%s", line);
    return true;
}

bool link_ask_for_lines(probe_link *self, const char *request, reply_lines *reply) {
    return link_ask(self, request, &(reply_sink){forget_lines, keep_line, reply});
}
