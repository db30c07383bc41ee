/* A file to read, whose first bytes can be looked at beforehand, even from a pipe. */
#ifndef TOOLS_INPUT_H
#define TOOLS_INPUT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct input {
    const char *path;
    FILE *stream;
    uint8_t head[1024];
    size_t head_size, head_read;
} input;

/* Refuses an empty file. Only an input that opened needs closing. */
bool input_open(input *file, const char *path);
void input_close(input *file);

/* Reads on from the start of the file. After a short read, input_fault has the cause. */
size_t input_read(input *file, void *bytes, size_t size);
const char *input_fault(const input *file);

#endif
