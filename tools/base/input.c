#include "input.h"

#include "report.h"

#include <errno.h>
#include <string.h>

bool input_open(input *file, const char *path) {
    *file = (input){.path = path, .stream = fopen(path, "rb")};
    if (!file->stream) return FAIL("%s: %s", path, strerror(errno));
    file->head_size = fread(file->head, 1, sizeof file->head, file->stream);
    if (file->head_size > 0) return true;
    report("%s: %s", path, ferror(file->stream) ? strerror(errno) : "the file is empty");
    input_close(file);
    return false;
}

void input_close(input *file) {
    fclose(file->stream);
}

size_t input_read(input *file, void *bytes, size_t size) {
    size_t left = file->head_size - file->head_read, taken = size < left ? size : left;
    memcpy(bytes, file->head + file->head_read, taken);
    file->head_read += taken;
    return taken + fread((uint8_t *)bytes + taken, 1, size - taken, file->stream);
}

const char *input_fault(const input *file) {
    return ferror(file->stream) ? strerror(errno) : "the file is cut off";
}
