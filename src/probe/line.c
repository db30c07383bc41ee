#include "probe/line.h"

/* Bit by bit: that still outruns a serial line, and needs no table. */
uint32_t weft_crc32(uint32_t crc, const void *bytes, size_t size) {
    crc = ~crc;
    for (size_t i = 0; i < size; i++) {
        crc ^= ((const uint8_t *)bytes)[i];
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
    }
    return ~crc;
}

void weft_write_seal(char *seal, const char *text, size_t size) {
    uint32_t crc = weft_crc32(0, text, size);
    seal[0] = ' ';
    seal[1] = '*';
    for (int i = 0; i < 8; i++) seal[2 + i] = "0123456789abcdef"[crc >> (28 - 4 * i) & 15];
}

static void put(weft_reply *line, char c) {
    if (line->size + WEFT_SEAL_SIZE + 1 < sizeof line->text) line->text[line->size++] = c;
}

static void put_text(weft_reply *line, const char *text) {
    for (; *text; text++) put(line, (char)((uint8_t)*text < ' ' || *text == 127 ? '?' : *text));
}

void weft_reply_text(weft_reply *line, const char *text) {
    put(line, ' ');
    put_text(line, text);
}

void weft_reply_begin(weft_reply *line, weft_probe *probe, const char *kind) {
    line->probe = probe;
    line->size = 0;
    put_text(line, "@weft");
    put_text(line, probe->tag);
    weft_reply_text(line, kind);
}

void weft_reply_send(weft_reply *line) {
    weft_probe *probe = line->probe;
    weft_write_seal(line->text + line->size, line->text, line->size);
    line->text[line->size + WEFT_SEAL_SIZE] = '\n';
    probe->config.write(probe->config.user, line->text, line->size + WEFT_SEAL_SIZE + 1);
    probe->lines_sent++;
}

void weft_reply_number(weft_reply *line, uint64_t number) {
    char digits[21], *first = digits + sizeof digits - 1;
    *first = '\0';
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    weft_reply_text(line, first);
}

void weft_reply_mean(weft_reply *line, uint64_t sum, uint64_t count) {
    uint64_t hundredths = count ? (sum * 100 + count / 2) / count : 0;
    uint32_t decimals = (uint32_t)(hundredths % 100);
    weft_reply_number(line, hundredths / 100);
    put(line, '.');
    put(line, (char)('0' + decimals / 10));
    put(line, (char)('0' + decimals % 10));
}

/* Without padding. */
void weft_reply_base64(weft_reply *line, const uint8_t *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    put(line, ' ');
    for (size_t bit = 0; bit < size * 8; bit += 6) {
        size_t at = bit / 8;
        uint32_t pair = (uint32_t)bytes[at] << 8 | (at + 1 < size ? bytes[at + 1] : 0);
        put(line, digits[pair >> (10 - bit % 8) & 63]);
    }
}

void weft_reply_ok(weft_probe *probe) {
    weft_reply line;
    weft_reply_begin(&line, probe, "ok");
    weft_reply_number(&line, probe->lines_sent);
    weft_reply_send(&line);
}

void weft_reply_error(weft_probe *probe, const char *message) {
    weft_reply line;
    weft_reply_begin(&line, probe, "error");
    weft_reply_text(&line, message);
    weft_reply_send(&line);
}
