/* One row on one target: Weft against each peer's best technique. */
#ifndef BENCH_MATCH_H
#define BENCH_MATCH_H

#include "options.h"
#include "scenes/rows.h"

extern const peer *const peers[PEER_COUNT];

typedef struct result {
    const row *entry;
    target_id screen;
    double weft_us;
    double peer_us[PEER_COUNT]; /* 0 for a peer that did not run */
    bool pictures_differ;       /* some technique drew something else, and was not timed */
} result;

result run_match(const row *entry, target_id screen, const options *chosen);

#endif
