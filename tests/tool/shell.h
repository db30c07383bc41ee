/* Runs `weft` as a user does: from a shell, in a scratch folder. */
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>

#include <cmocka.h>
#include <weft/pixels.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* A group's set-up and tear-down. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

typedef struct outcome {
    int status;
    char out[4096], err[4096];
} outcome;

/* Runs a line, and fails the test unless it exits with `status`. */
__attribute__((format(printf, 2, 3))) outcome expect(int status, const char *format, ...);

typedef struct job {
    pid_t child;
    FILE *out, *err;
} job;

/* Runs a line in the background. */
job start(const char *line);
outcome finish(job running);

/* Skips the rest of a test that needs /proc or /dev/pts, which a bare chroot lacks. */
void need_file(const char *path);

void assert_mentions(const char *text, const char *part);

/* A number in what --stats printed. */
double stat_of(const outcome *result, const char *name);

/* As RGBA8888. Free its data. */
weft_pixels load_png(const char *path);
void save_png(const char *path, const weft_pixels *straight_rgba);

void assert_color(weft_color actual, weft_color expected);

#endif
