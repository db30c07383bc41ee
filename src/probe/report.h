/* The replies to `stats` and `profile`, from the probe's sums. Figures are means a frame. */
#ifndef WEFT_PROBE_REPORT_H
#define WEFT_PROBE_REPORT_H

#include "probe/line.h"

void weft_report_stats(weft_probe *probe, const weft_renderer *renderer);
void weft_report_profile(weft_probe *probe);

#endif
