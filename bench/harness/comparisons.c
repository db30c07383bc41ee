#include "comparisons.h"

#include "picture.h"
#include "strategy.h"
#include "timing.h"
#include "tree.h"

#include <stdio.h>
#include <string.h>

/* Times the scene in both set-ups, which must draw the same bytes. */
static void time_pair(const scene *work, const weft_setup setups[2], uint32_t rounds,
                      double us[2]) {
    scope owner = {0};
    entrant runners[2] = {start_weft(&owner, work, &setups[0]),
                          start_weft(&owner, work, &setups[1])};
    for (size_t frame = 0; frame <= work->poses; frame++) {
        const weft_pixels *picture = &runners[0].picture;
        for (size_t i = 0; i < 2; i++) runners[i].draw(runners[i].state);
        if (memcmp(picture->data, runners[1].picture.data,
                   picture->stride * (size_t)picture->height) != 0) {
            fail("two set-ups of Weft drew different pictures in frame %zu", frame);
        }
    }
    timed field[2] = {{.runner = &runners[0]}, {.runner = &runners[1]}};
    take_turns(field, 2, 2 * rounds);
    for (size_t i = 0; i < 2; i++) us[i] = field[i].median_us;
    scope_end(&owner);
}

static void compare_changes(scope *owner, target_id screen, const options *chosen) {
    scene work = make_scene(owner, find_row("sprites"), screen, chosen->seed);
    set_moving(owner, &work);
    weft_setup setups[2] = {chosen->weft, chosen->weft};
    setups[1].redraw = WEFT_REDRAW_CHANGES;
    double us[2];
    time_pair(&work, setups, chosen->rounds, us);
    printf("sprites %s, all moving: %.1f us, %.1f us finding changes: %+.1f%% (target: at most "
           "+15%%)\n",
           work.target->name, us[0], us[1], 100 * (us[1] / us[0] - 1));
}

static void compare_threads(scope *owner, target_id screen, const options *chosen) {
    if (screen != TARGET_LARGE) return;
    scene work = make_scene(owner, find_row("bilinear"), screen, chosen->seed);
    weft_setup setups[2] = {chosen->weft, chosen->weft};
    setups[0].threads = 1;
    setups[1].threads = 2;
    double us[2];
    time_pair(&work, setups, chosen->rounds, us);
    printf("bilinear large: %.1f us, %.1f us on two threads: %.2f times as fast (target: 1.7)\n",
           us[0], us[1], us[0] / us[1]);
}

static const struct {
    const char *name;
    void (*run)(scope *owner, target_id screen, const options *chosen);
} comparisons[] = {{"changes", compare_changes},
                   {"threads", compare_threads},
                   {"scene", compare_tree},
                   {"city", compare_city},
                   {"baking", compare_baking}};

const char *comparison_name(size_t index) {
    return index < COUNT_OF(comparisons) ? comparisons[index].name : NULL;
}

void run_comparisons(const options *chosen) {
    for (size_t i = 0; i < COUNT_OF(comparisons); i++) {
        for (target_id screen = 0; screen < TARGET_COUNT; screen++) {
            if (!(chosen->comparisons >> i & chosen->targets >> screen & 1)) continue;
            scope owner = {0};
            comparisons[i].run(&owner, screen, chosen);
            scope_end(&owner);
        }
    }
}
