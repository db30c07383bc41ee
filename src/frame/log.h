/* The lines that a renderer logs. */
#ifndef WEFT_FRAME_LOG_H
#define WEFT_FRAME_LOG_H

#include "frame/screen.h"

void weft_log_frame_mode(const weft_pipeline *pipeline, size_t fast_bytes);

/* For when `drew_unsplit` has changed. */
void weft_log_unsplit(const weft_pipeline *pipeline);

#endif
