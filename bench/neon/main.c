/* neon-bench [ROW]
 * Draws one frame of each 2D row in each way, between two markers for the plugin. */
#include "marker.h"
#include "renderers/entrant.h"
#include "scenes/rows.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const target screens[] = {{"rgb565", 320, 240, WEFT_FORMAT_RGB565, 1},
                                 {"bgra8888", 320, 240, WEFT_FORMAT_BGRA8888, 1},
                                 {"rgb888", 320, 240, WEFT_FORMAT_RGB888, 1}};

static weft_pixels count(const char *row_name, const scene *work, const char *name,
                         entrant runner) {
    close(MARKER);
    runner.draw(runner.state);
    close(MARKER);
    dprintf(STDOUT_FILENO, "%s %s %s\n", row_name, work->target->name, name);
    return runner.picture;
}

static void count_pixman(scope *owner, const char *row_name, const scene *work) {
    int widths = work->target->format == WEFT_FORMAT_RGB565 ? 2 : 1;
    for (size_t i = 0; i < pixman_peer.technique_count; i++) {
        const technique *way = &pixman_peer.techniques[i];
        for (int wide = 0; way->kinds & work->kind && wide < widths; wide++)
            count(row_name, work, "pixman", pixman_peer.start(owner, work, way, wide));
    }
}

static void count_row(const row *entry, const target *screen) {
    scope owner = {0};
    scene work = {.kind = entry->kind, .target = screen, .seed = 1, .backdrop = weft_rgb(9, 9, 40)};
    entry->make(&owner, &work);
    weft_setup setup = {.immediate = true, .cpu = WEFT_CPU_NEON};
    weft_pixels neon = count(entry->name, &work, "neon", start_weft(&owner, &work, &setup));
    setup.cpu = WEFT_CPU_PORTABLE;
    weft_pixels portable = count(entry->name, &work, "portable", start_weft(&owner, &work, &setup));
    if (memcmp(neon.data, portable.data, neon.stride * (size_t)neon.height) != 0)
        fail("NEON and the portable build draw %s differently", entry->name);
    if (screen->format != WEFT_FORMAT_RGB888) count_pixman(&owner, entry->name, &work);
    scope_end(&owner);
}

int main(int argc, char **argv) {
    if (argc > 1 && !find_row(argv[1])) fail("unknown row '%s'", argv[1]);
    for (const target *screen = screens; screen < screens + COUNT_OF(screens); screen++) {
        for (const row *entry = rows; entry < rows + row_count; entry++) {
            bool chosen = argc < 2 || strcmp(argv[1], entry->name) == 0;
            if (chosen && entry->kind & (SCENE_ANY_FILLS | SCENE_ANY_SPRITES))
                count_row(entry, screen);
        }
    }
    return 0;
}
