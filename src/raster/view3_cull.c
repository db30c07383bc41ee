/* What a view does once a frame: it reports its parts, and culls its clusters. */
#include "raster/view3.h"

#define LARGEST_RECORD sizeof(((weft_desk *)0)->record)
/* With an allocator, records get no more than this: enough for five million triangles. */
#define MOST_RECORD_BYTES ((size_t)16 << 20)
/* Less is not worth waking a thread for. */
#define SMALLEST_SHARE 8192

void weft_aim_side(weft_placement *place, const weft_view3_command *view, weft_side side) {
    const weft_transform3 *transform = weft_transform_of(view, side);
    weft_aim(place, &view->lens, transform);
    weft_vec3 across = weft_cross3(weft_row_axis(transform->m[1]), weft_row_axis(transform->m[2]));
    bool mirrored = weft_dot3(weft_row_axis(transform->m[0]), across) < 0;
    place->reversed = mirrored != (side.number & 1);
}

static bool visit_cluster(weft_walk *walk, const weft_placement *place, weft_side side,
                          uint32_t offset) {
    const uint8_t *bytes = walk->view->groups[side.group].clusters + offset;
    weft_record *record = (weft_record *)walk->desk->record;
    weft_culling culling = {walk->area, walk->view->row_shift, record->survivors, 0, {0}};
    weft_cluster cluster;
    weft_read_cluster(bytes, &cluster);
    walk->kernels->cull(place, &cluster, &walk->desk->bench, &culling);
    if (!culling.count) return true;
    record->side = side;
    record->cluster = offset;
    record->bounds = weft_bounds_of(culling.bounds);
    record->count = (uint8_t)culling.count;
    record->may_clip = place->may_clip;
    return walk->visit(walk, record);
}

static bool cluster_shows(const weft_walk *walk, const weft_placement *place,
                          const uint8_t *bytes) {
    weft_box3 box = weft_cluster_box(bytes);
    return !weft_box_is_empty(weft_locate(place, &box, walk->area).pixels);
}

/* `at` is where the side's clusters begin. False if the walk was stopped. */
static bool walk_side(weft_walk *walk, weft_side side, uint64_t at) {
    const weft_group *group = &walk->view->groups[side.group];
    weft_placement place;
    weft_aim_side(&place, walk->view, side);
    weft_location whole = weft_locate(&place, &group->bounds, weft_box_of(walk->view->base.bounds));
    if (weft_box_is_empty(weft_box_intersect(whole.pixels, walk->area))) return true;
    place.may_clip = whole.may_clip;
    /* Small meshes, and those well inside, gain nothing from a test of each cluster's box. */
    bool all_show = group->cluster_count == 1 || (!whole.may_clip && whole.is_whole &&
                                                  weft_box_contains(walk->area, whole.pixels));
    uint32_t offset = 0;
    for (uint32_t i = 0; i < group->cluster_count && at < walk->rest.to; i++) {
        const uint8_t *bytes = group->clusters + offset;
        if (at >= walk->rest.from && (all_show || cluster_shows(walk, &place, bytes))) {
            walk->rest.from = at;
            if (!visit_cluster(walk, &place, side, offset)) return false;
        }
        at += WEFT_RECORD_BYTES + bytes[1] * sizeof(weft_survivor);
        offset += (uint32_t)weft_cluster_size(bytes);
    }
    return true;
}

void weft_walk_clusters(weft_walk *walk) {
    uint64_t at = 0;
    for (uint32_t index = 0; index < walk->view->group_count && at < walk->rest.to; index++) {
        const weft_group *group = &walk->view->groups[index];
        uint32_t step = group->two_sided ? 1 : 2;
        for (uint32_t number = step - 1; number / 2 < group->count && at < walk->rest.to;
             number += step, at += group->room) {
            if (at + group->room > walk->rest.from &&
                !walk_side(walk, (weft_side){index, number}, at))
                return;
        }
    }
    walk->rest.from = walk->rest.to;
}

typedef struct recorder {
    weft_walk walk;
    weft_share *share;
    size_t limit;
} recorder;

static bool count_record(weft_walk *walk, const weft_record *record) {
    ((recorder *)walk)->share->triangles += record->count;
    return true;
}

static bool keep_record(weft_walk *walk, const weft_record *record) {
    weft_share *share = ((recorder *)walk)->share;
    size_t size = weft_record_size(record);
    if (size > ((recorder *)walk)->limit - share->end) return false;
    weft_copy(weft_scratch_at(walk->view->scratch, share->end), record, size);
    share->end += size;
    return count_record(walk, record);
}

typedef struct culling_job {
    const weft_view3_command *view;
    const weft_preparation *preparation;
    size_t share_bytes;
} culling_job;

static void cull_share(void *context, uint32_t index) {
    const culling_job *job = context;
    const weft_view3_command *view = job->view;
    weft_share *share = (weft_share *)weft_scratch_at(view->scratch, view->shares) + index;
    recorder r = {{view, weft_solid_kernels_for(job->preparation->cpu),
                   weft_thread_scratch(view->scratch, index).data,
                   weft_box_intersect(job->preparation->area, weft_box_of(view->base.bounds)),
                   share->rest, keep_record},
                  share,
                  share->first + job->share_bytes};
    weft_walk_clusters(&r.walk);
    share->rest = r.walk.rest;
    r.walk.visit = count_record;
    if (view->stats) weft_walk_clusters(&r.walk);
}

static void report(const weft_view3_command *view, const weft_share *shares) {
    view->stats->short_of_scratch = view->share_count == 0;
    for (const weft_share *share = shares; share < shares + view->share_count; share++) {
        view->stats->triangles_drawn += share->triangles;
        view->stats->short_of_scratch |= share->rest.from < share->rest.to;
    }
}

static size_t desk_bytes(const weft_preparation *preparation) {
    return sizeof(weft_desk) + preparation->band_pixels * sizeof(int32_t);
}

void weft_prepare_view3(weft_command *command, const weft_preparation *preparation) {
    weft_view3_command *view = (weft_view3_command *)command;
    if (weft_box_is_empty(weft_box_intersect(preparation->area, weft_box_of(command->bounds))))
        return;
    size_t wanted = view->room < MOST_RECORD_BYTES ? (size_t)view->room : MOST_RECORD_BYTES;
    uint32_t count = wanted >= SMALLEST_SHARE ? view->scratch->threads : 1;
    wanted += count * (sizeof(weft_share) + LARGEST_RECORD + WEFT_ALIGNMENT);
    view->shares = view->scratch->shared;
    size_t taken = weft_share_scratch(view->scratch, preparation->heap, wanted,
                                      desk_bytes(preparation), WEFT_LEAST_DESK);
    if (view->groups_in_scratch) view->groups = weft_scratch_at(view->scratch, 0);
    view->share_count = (uint8_t)(taken >= count * sizeof(weft_share) ? count : 0);
    weft_share *shares = weft_scratch_at(view->scratch, view->shares);
    if (view->share_count) {
        culling_job job = {view, preparation, (taken / count - sizeof *shares) & ~(size_t)3};
        uint64_t length = count > 1 ? view->room / count + 1 : view->room;
        for (uint32_t i = 0; i < count; i++) {
            size_t first = view->shares + count * sizeof *shares + i * job.share_bytes;
            shares[i] = (weft_share){first, first, {i * length, (i + 1) * length}, 0};
        }
        if (count > 1)
            preparation->jobs->run(preparation->jobs->user, cull_share, &job, count);
        else
            cull_share(&job, 0);
        /* What the last share has left is for the next view, or for the depth buffers. */
        view->scratch->shared = weft_round_up(shares[count - 1].end, WEFT_ALIGNMENT);
    }
    if (view->stats) report(view, shares);
}

static uint64_t hash_view(const weft_view3_command *view) {
    size_t size = offsetof(weft_view3_command, group_count) - offsetof(weft_view3_command, lens);
    uint64_t hash = weft_hash_bytes(view->foggy, &view->lens, size);
    return weft_hash_bytes(hash, view->lamps, view->lamp_count * sizeof *view->lamps);
}

/* A part for each instance, after one that marks where depths start over: without it, moving an
 * instance to the next view would look like no change. */
static void report_parts(const weft_command *command, weft_parts *parts) {
    const weft_view3_command *view = (const weft_view3_command *)command;
    uint64_t view_hash = hash_view(view);
    weft_add_part(parts, command->bounds, 0x3D);
    for (const weft_group *group = view->groups; group < view->groups + view->group_count;
         group++) {
        uint64_t hash = weft_hash(view_hash, group->hash);
        for (const weft_transform3 *t = group->transforms; t < group->transforms + group->count;
             t++) {
            weft_placement place;
            weft_aim(&place, &view->lens, t);
            weft_box box = weft_locate(&place, &group->bounds, weft_box_of(command->bounds)).pixels;
            if (!weft_box_is_empty(box))
                weft_add_part(parts, weft_bounds_of(box), weft_hash_bytes(hash, t, sizeof *t));
        }
    }
}

const weft_prepared_kind weft_view3_kind = {{"view3", weft_draw_view3_area, report_parts},
                                            weft_prepare_view3};
