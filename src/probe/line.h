/* One line of a reply: "@weft", the request's tag, words, and a checksum of all that. */
#ifndef WEFT_PROBE_LINE_H
#define WEFT_PROBE_LINE_H

#include "base/compiler.h"

#include "weft/probe.h"

/* A line ends with " *" and eight hexadecimal digits. */
#define WEFT_SEAL_SIZE 10

typedef struct weft_reply {
    weft_probe *probe;
    size_t size;
    char text[216];
} weft_reply;

/* CRC-32, as in PNG and zlib. Start from 0. */
uint32_t weft_crc32(uint32_t crc, const void *bytes, size_t size);

void weft_write_seal(char *seal, const char *text, size_t size);

void weft_reply_begin(weft_reply *line, weft_probe *probe, const char *kind);
void weft_reply_send(weft_reply *line);

/* Each adds a space and a word. Text is cut where the line is full, and control codes become '?'.
 */
void weft_reply_text(weft_reply *line, const char *text);
void weft_reply_number(weft_reply *line, uint64_t number);
void weft_reply_base64(weft_reply *line, const uint8_t *bytes, size_t size);

/* `sum / count`, with two decimals. */
void weft_reply_mean(weft_reply *line, uint64_t sum, uint64_t count);

/* The last line says how many came before it, or what went wrong. */
void weft_reply_ok(weft_probe *probe);
void weft_reply_error(weft_probe *probe, const char *message);

#endif
