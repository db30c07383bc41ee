#include "match.h"

#include "picture.h"
#include "timing.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>

#define PEER_ADDRESS(name) &name##_peer,
const peer *const peers[PEER_COUNT] = {PEERS(PEER_ADDRESS)};

/* A peer this many times slower than the best cannot decide the lead. */
enum { HOPELESS = 2 };

typedef struct match {
    const options *chosen;
    scene work;
    weft_pixels reference; /* Weft's first frame */
    result outcome;
} match;

typedef struct candidate {
    scope owner;
    entrant runner;
    weft_pixels picture;
    double trial_us; /* infinite for none */
} candidate;

static void save(const match *game, const char *renderer, const weft_pixels *picture) {
    if (!game->chosen->png_folder) return;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s-%s-%s.png", game->chosen->png_folder,
             game->outcome.entry->name, game->work.target->name, renderer);
    write_png(picture, path);
}

static candidate try_technique(match *game, const peer *rival, const technique *way, bool wide) {
    const row *entry = game->outcome.entry;
    const target *screen = game->work.target;
    candidate tried = {0};
    tried.runner = rival->start(&tried.owner, &game->work, way, wide);
    tried.picture = draw_picture(&tried.owner, &tried.runner);
    double strays = stray_share(&game->reference, &tried.picture, screen->format);
    bool agrees = strays <= fmax(entry->stray_share, way->stray_share);
    tried.trial_us = agrees ? trial_us(&tried.runner) : INFINITY;
    if (game->chosen->verbose || !agrees) {
        fprintf(stderr, "%s %s: %s, %s%s: %.1f us, %.3f%% of pixels unlike Weft's%s\n", entry->name,
                screen->name, rival->name, way->name, wide ? " in 32 bits" : "", tried.trial_us,
                100 * strays, agrees ? "" : ": a different picture");
    }
    if (!agrees) {
        game->outcome.pictures_differ = true;
        save(game, rival->name, &tried.picture);
    }
    return tried;
}

static void keep_faster(candidate *best, candidate other) {
    if (other.trial_us < best->trial_us) {
        scope_end(&best->owner);
        *best = other;
    } else {
        scope_end(&other.owner);
    }
}

static candidate best_technique(match *game, const peer *rival) {
    bool narrow = game->work.target->format == WEFT_FORMAT_RGB565;
    candidate best = {.trial_us = INFINITY};
    for (size_t i = 0; i < rival->technique_count && !game->chosen->no_peers; i++) {
        const technique *way = &rival->techniques[i];
        if (!(way->kinds & game->work.kind)) continue;
        keep_faster(&best, try_technique(game, rival, way, false));
        if (narrow) keep_faster(&best, try_technique(game, rival, way, true));
    }
    if (best.runner.draw) save(game, rival->name, &best.picture);
    return best;
}

static void time_all(match *game, const entrant *weft, const candidate rivals[PEER_COUNT]) {
    double fastest = INFINITY;
    for (size_t i = 0; i < PEER_COUNT; i++) fastest = fmin(fastest, rivals[i].trial_us);
    timed field[PEER_COUNT + 1] = {[PEER_COUNT] = {.runner = weft}};
    for (size_t i = 0; i < PEER_COUNT; i++) {
        field[i].runner = rivals[i].runner.draw ? &rivals[i].runner : NULL;
        field[i].brief = rivals[i].trial_us > HOPELESS * fastest;
    }
    take_turns(field, COUNT_OF(field), game->chosen->rounds);
    game->outcome.weft_us = field[PEER_COUNT].median_us;
    for (size_t i = 0; i < PEER_COUNT; i++) game->outcome.peer_us[i] = field[i].median_us;
}

result run_match(const row *entry, target_id screen, const options *chosen) {
    scope owner = {0};
    match game = {.chosen = chosen,
                  .work = make_scene(&owner, entry, screen, chosen->seed),
                  .outcome = {.entry = entry, .screen = screen}};
    entrant weft = start_weft(&owner, &game.work, &chosen->weft);
    game.reference = draw_picture(&owner, &weft);
    save(&game, "weft", &game.reference);

    candidate rivals[PEER_COUNT];
    for (size_t i = 0; i < PEER_COUNT; i++) rivals[i] = best_technique(&game, peers[i]);
    time_all(&game, &weft, rivals);

    for (size_t i = 0; i < PEER_COUNT; i++) scope_end(&rivals[i].owner);
    scope_end(&owner);
    return game.outcome;
}
