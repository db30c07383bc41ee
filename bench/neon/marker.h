#ifndef BENCH_NEON_MARKER_H
#define BENCH_NEON_MARKER_H

/* The guest signals to the plugin by closing this descriptor, which it does not have. */
#define MARKER 0x77656674

#endif
