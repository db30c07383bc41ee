#include "report.h"

#include <math.h>
#include <stdio.h>

/* How many times as fast as the best peer Weft is; 0 if no peer ran. */
static double ratio_of(const result *outcome) {
    double best = INFINITY;
    for (size_t i = 0; i < PEER_COUNT; i++) {
        if (outcome->peer_us[i] > 0) best = fmin(best, outcome->peer_us[i]);
    }
    return isinf(best) ? 0 : best / outcome->weft_us;
}

static double lead_of(const result *outcome) {
    return ratio_of(outcome) / outcome->entry->handicap[outcome->screen];
}

void print_json(const result *outcome) {
    printf("{\"row\": \"%s\", \"target\": \"%s\", \"weft_us\": %.2f, \"peers\": {",
           outcome->entry->name, targets[outcome->screen].name, outcome->weft_us);
    const char *separator = "";
    for (size_t i = 0; i < PEER_COUNT; i++) {
        if (outcome->peer_us[i] == 0) continue;
        printf("%s\"%s\": %.2f", separator, peers[i]->name, outcome->peer_us[i]);
        separator = ", ";
    }
    puts("}}");
}

static void print_cell(double value, int decimals) {
    if (value > 0) {
        printf(" %9.*f", decimals, value);
    } else {
        printf(" %9s", "-");
    }
}

void print_heading(void) {
    puts("Median microseconds a frame. ratio = best peer / Weft; lead = ratio / handicap.\n");
    printf("%-15s%-6s %9s", "row", "target", "Weft");
    for (size_t i = 0; i < PEER_COUNT; i++) printf(" %9s", peers[i]->name);
    printf(" %9s %9s %9s\n", "ratio", "handicap", "lead");
}

void print_line(const result *outcome) {
    printf("%-15s%-6s", outcome->entry->name, targets[outcome->screen].name);
    print_cell(outcome->weft_us, 1);
    for (size_t i = 0; i < PEER_COUNT; i++) print_cell(outcome->peer_us[i], 1);
    print_cell(ratio_of(outcome), 2);
    print_cell(outcome->entry->handicap[outcome->screen], 2);
    print_cell(lead_of(outcome), 2);
    putchar('\n');
}

static void print_mean(const result *outcomes, size_t count, target_id screen) {
    double ratios = 1;
    double leads = 1;
    int counted = 0;
    for (const result *each = outcomes; each < outcomes + count; each++) {
        if (each->screen != screen || each->entry->outside_mean || ratio_of(each) == 0) continue;
        ratios *= ratio_of(each);
        leads *= lead_of(each);
        counted++;
    }
    if (counted < 2) return;
    printf("%s, geometric mean of %d rows: ratio %.2f, lead %.2f\n", targets[screen].name, counted,
           pow(ratios, 1.0 / counted), pow(leads, 1.0 / counted));
}

void print_means(const result *outcomes, size_t count) {
    putchar('\n');
    for (target_id screen = 0; screen < TARGET_COUNT; screen++) print_mean(outcomes, count, screen);
}
