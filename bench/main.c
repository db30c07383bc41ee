/* weft-bench. docs/performance.md has the method. */
#include "harness/comparisons.h"
#include "harness/report.h"
#include "sweep/sweep.h"

#include <errno.h>
#include <limits.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* False if some renderer drew a different picture. */
static bool run_table(const options *chosen) {
    scope owner = {0};
    result *outcomes = scope_allocate(&owner, row_count * TARGET_COUNT, sizeof *outcomes);
    size_t count = 0;
    bool agreed = true;
    if (!chosen->json) print_heading();
    for (size_t i = 0; i < row_count; i++) {
        for (target_id screen = 0; screen < TARGET_COUNT; screen++) {
            bool picked = chosen->rows >> i & chosen->targets >> screen & 1;
            if (!picked || rows[i].handicap[screen] == 0) continue;
            result *outcome = &outcomes[count++];
            *outcome = run_match(&rows[i], screen, chosen);
            (chosen->json ? print_json : print_line)(outcome);
            agreed = agreed && !outcome->pictures_differ;
        }
    }
    if (count == 0) fail("none of these rows runs on this target");
    if (!chosen->json) print_means(outcomes, count);
    scope_end(&owner);
    return agreed;
}

/* Peers allocate in every frame, and must not pay for pages that the C library gave back. */
static void keep_freed_memory(void) {
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
    mallopt(M_MMAP_MAX, 0);
}

int main(int argc, char **argv) {
    options chosen = parse_options(argc, argv);
    keep_freed_memory();
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (chosen.png_folder && mkdir(chosen.png_folder, 0777) != 0 && errno != EEXIST) {
        fail("cannot make %s: %s", chosen.png_folder, strerror(errno));
    }
    if (chosen.sweep) run_sweep(&chosen);
    if (chosen.growth) run_growth();
    if (chosen.sweep || chosen.growth) return EXIT_SUCCESS;
    bool agreed = !chosen.rows || run_table(&chosen);
    run_comparisons(&chosen);
    if (!agreed) fail("a peer's picture differs from Weft's; --png DIR writes both");
    return EXIT_SUCCESS;
}
