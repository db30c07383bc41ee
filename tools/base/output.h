/* Writing a file whole or not at all. */
#ifndef TOOLS_OUTPUT_H
#define TOOLS_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>

/* A file is replaced in one step and keeps its permissions, and a symbolic link to it stays a link.
 * Standard output, pipes and devices are written in place. */
bool output_write(const char *path, const void *bytes, size_t size);

/* Whether `path` names the file or pipe behind standard output. */
bool output_is_stdout(const char *path);

#endif
