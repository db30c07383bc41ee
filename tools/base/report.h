/* A function of the command that fails says why on standard error, and returns false. */
#ifndef TOOLS_REPORT_H
#define TOOLS_REPORT_H

#include <stdbool.h>

/* Prints "weft: " and one line. */
__attribute__((format(printf, 1, 2))) void report(const char *format, ...);

#define FAIL(...) (report(__VA_ARGS__), false)

#endif
