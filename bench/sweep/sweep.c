/* The whole product of the axes would take an hour. So for each kind, size, instruction set and
 * target there is the plain case, and then each other axis varies by itself. */
#include "sweep.h"

#include "cases.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CASES = 1 << 16, LINES = 40 };

typedef struct outcome {
    sweep_case which;
    sweep_time time;
    axis varied;  /* from its neighbour */
    double ratio; /* to that one */
} outcome;

typedef struct sweep {
    const options *chosen;
    outcome *outcomes;
    size_t count;
} sweep;

static bool applies(sweep_case which) {
    const sweep_kind *kind = &sweep_kinds[which.on[AXIS_KIND]];
    uint8_t look = which.on[AXIS_LOOK];
    return (kind->textured || !which.on[AXIS_SOURCE]) && (kind->blends || !which.on[AXIS_BLEND]) &&
           (kind->flips || look < LOOK_FLIP_X || look > LOOK_TURNED);
}

/* Every word of the filter that names a value of an axis narrows that axis. */
static bool is_picked(const char *filter, axis which, size_t value) {
    bool narrowed = false;
    for (size_t i = 0; filter && value_name(which, i); i++) {
        const char *name = value_name(which, i);
        for (const char *word = filter; *word; word += strspn(word, ",")) {
            size_t length = strcspn(word, ",");
            bool named = length == strlen(name) && strncmp(word, name, length) == 0;
            if (named && i == value) return true;
            narrowed |= named;
            word += length;
        }
    }
    return !narrowed;
}

static void print_json(const outcome *o) {
    for (axis a = 0; a < AXIS_COUNT; a++)
        printf("%s\"%s\": \"%s\"", a ? ", " : "{", axis_names[a], value_name(a, o->which.on[a]));
    printf(", \"ns_a_pixel\": %.3f, \"ns_a_call\": %.1f, \"ratio\": %.2f}\n", o->time.ns_a_pixel,
           o->time.ns_a_call, o->ratio);
}

static void print_case(const outcome *o) {
    printf("%6.2f  %-14s %-7s %-9s %-9s %-18s %9.3f %11.1f\n", o->ratio,
           value_name(AXIS_KIND, o->which.on[AXIS_KIND]),
           value_name(AXIS_SIZE, o->which.on[AXIS_SIZE]),
           value_name(AXIS_CPU, o->which.on[AXIS_CPU]),
           value_name(AXIS_TARGET, o->which.on[AXIS_TARGET]),
           value_name(o->varied, o->which.on[o->varied]), o->time.ns_a_pixel, o->time.ns_a_call);
}

static outcome *measure(sweep *s, sweep_case which, axis varied) {
    outcome *o = &s->outcomes[s->count];
    *o = (outcome){.which = which, .varied = varied, .ratio = 1};
    if (s->count == MOST_CASES || !applies(which) || !time_case(which, s->chosen->seed, &o->time))
        return NULL;
    s->count++;
    return o;
}

static void vary(sweep *s, const outcome *plain) {
    for (axis a = AXIS_SOURCE; a < AXIS_COUNT; a++) {
        sweep_case which = plain->which;
        for (which.on[a] = 1; value_name(a, which.on[a]); which.on[a]++) {
            outcome *o = measure(s, which, a);
            if (o) o->ratio = o->time.ns_a_call / plain->time.ns_a_call;
        }
    }
}

/* A target is compared with the fastest target. Any other value is compared with the plain case,
 * since a faster one, such as copying or an opaque source, does less work. */
static void sweep_targets(sweep *s, sweep_case which) {
    size_t first = s->count;
    double fastest = 0;
    for (uint8_t *format = &which.on[AXIS_TARGET]; value_name(AXIS_TARGET, *format); ++*format) {
        outcome *plain = is_picked(s->chosen->sweep_filter, AXIS_TARGET, *format)
                             ? measure(s, which, AXIS_TARGET)
                             : NULL;
        if (!plain) continue;
        if (fastest == 0 || plain->time.ns_a_call < fastest) fastest = plain->time.ns_a_call;
        vary(s, plain);
    }
    for (outcome *o = &s->outcomes[first]; o < &s->outcomes[s->count]; o++)
        if (o->varied == AXIS_TARGET) o->ratio = o->time.ns_a_call / fastest;
}

static int worst_first(const void *left, const void *right) {
    double a = ((const outcome *)left)->ratio, b = ((const outcome *)right)->ratio;
    return (a < b) - (a > b);
}

static bool is_same_fault(const outcome *a, const outcome *b) {
    return a->varied == b->varied && a->which.on[a->varied] == b->which.on[b->varied] &&
           a->which.on[AXIS_KIND] == b->which.on[AXIS_KIND];
}

static void print_worst(sweep *s) {
    qsort(s->outcomes, s->count, sizeof *s->outcomes, worst_first);
    printf("%zu cases. The furthest from their neighbours, once for each kind and difference:\n\n",
           s->count);
    printf("%6s  %-14s %-7s %-9s %-9s %-18s %9s %11s\n", "times", "kind", "size", "cpu", "target",
           "difference", "ns/pixel", "ns/call");
    for (size_t i = 0, lines = 0; i < s->count && lines < LINES; i++) {
        size_t earlier = 0;
        while (earlier < i && !is_same_fault(&s->outcomes[earlier], &s->outcomes[i])) earlier++;
        if (earlier < i) continue;
        print_case(&s->outcomes[i]);
        lines++;
    }
}

void run_sweep(const options *chosen) {
    scope owner = {0};
    sweep s = {chosen, scope_allocate(&owner, MOST_CASES + 1, sizeof(outcome)), 0};
    const char *filter = chosen->sweep_filter;
    for (uint8_t kind = 0; value_name(AXIS_KIND, kind); kind++)
        for (uint8_t size = 0; value_name(AXIS_SIZE, size); size++)
            for (uint8_t cpu = 0; value_name(AXIS_CPU, cpu); cpu++)
                if (is_picked(filter, AXIS_KIND, kind) && is_picked(filter, AXIS_SIZE, size) &&
                    is_picked(filter, AXIS_CPU, cpu))
                    sweep_targets(&s, (sweep_case){{kind, size, cpu}});
    for (size_t i = 0; chosen->json && i < s.count; i++) print_json(&s.outcomes[i]);
    if (!chosen->json) print_worst(&s);
    scope_end(&owner);
}
