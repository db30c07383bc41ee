/* `weft device`. An input is a digit that picks the request, and then what the device sends. A line
 * that starts with a digit is tagged and sealed as a reply to that request, counted from 1. */
#include "fuzz.h"

#include <base/cli.h>
#include <device/port.h>

#include <glib.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>
#include <zlib.h>

extern const cli_command device_command;

static int line_ends[2];

/* In port_open's place. */
bool open_pair(port *self, const char *path, uint32_t baud) __asm__("__wrap_port_open");

bool open_pair(port *self, const char *path, uint32_t baud) {
    (void)baud;
    *self = (port){.path = path, .fd = line_ends[0]};
    return true;
}

static void append_line(GString *sent, const char *line, size_t size) {
    size_t start = sent->len;
    bool is_reply = size && g_ascii_isdigit(*line);
    if (is_reply)
        g_string_append_printf(sent, "@weft#%04x ", (getpid() * 64 + *line - '0') & 0xFFFF);
    g_string_append_len(sent, line + is_reply, (gssize)(size - is_reply));
    uLong seal = crc32(0, (const Bytef *)sent->str + start, (uInt)(sent->len - start));
    g_string_append_printf(sent, is_reply ? " *%08lx\n" : "\n", seal);
}

static void send_and_hang_up(const char *text, size_t size) {
    g_autoptr(GString) sent = g_string_new("");
    for (const char *end; (end = memchr(text, '\n', size)); text = end + 1) {
        append_line(sent, text, (size_t)(end - text));
        size -= (size_t)(end - text) + 1;
    }
    must(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, line_ends) == 0);
    must(write(line_ends[1], sent->str, sent->len) >= 0 && shutdown(line_ends[1], SHUT_WR) == 0);
}

#define JSON_TEXT "\"([^\"\\\\\\x00-\\x1F]|\\\\u[0-9a-f]{4})*+\""
#define JSON_MEMBER JSON_TEXT ": (" JSON_TEXT "|(0|[1-9][0-9]*)(\\.[0-9]+)?)"

static void check_json(const char *path) {
    g_autofree char *text = NULL;
    must(g_file_get_contents(path, &text, NULL, NULL) && g_utf8_validate(text, -1, NULL));
    must(g_regex_match_simple("^{(" JSON_MEMBER "(, " JSON_MEMBER ")*+)?}$", text, 0, 0));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char *const requests[][2] = {{"stats"}, {"profile"},      {"scenes"},
                                        {"sweep"}, {"scene", "one"}, {"screenshot", "shot.png"}};
    if (!size) return 0;
    enter_scratch_folder();
    char *const *request = requests[data[0] % 6];
    send_and_hang_up((const char *)data + 1, size - 1);
    must(freopen("printed", "w", stdout));
    optind = 0;
    char *words[] = {"device", "pair", request[0], request[1], NULL};
    int status = device_command.run(request[1] ? 4 : 3, words);
    fflush(stdout);
    close(line_ends[1]);
    if (status == EXIT_SUCCESS && request == requests[0]) check_json("printed");
    bool saved = remove("shot.png") == 0;
    assert(saved == (status == EXIT_SUCCESS && request == requests[5]));
    return 0;
}
