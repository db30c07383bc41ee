#include "shell.h"

#include <png.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = "/tmp/weft-test-XXXXXX";

int enter_scratch_folder(void **state) {
    (void)state;
    char path[8192];
    snprintf(path, sizeof path, "%s:%s", COMMAND_FOLDER, getenv("PATH"));
    return setenv("PATH", path, 1) || !mkdtemp(folder) || chdir(folder);
}

int leave_scratch_folder(void **state) {
    (void)state;
    return expect(0, "rm -rf %s", folder).status;
}

job start(const char *line) {
    FILE *out = tmpfile(), *err = tmpfile();
    assert_true(out && err);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child > 0) return (job){child, out, err};
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(fileno(out), STDOUT_FILENO);
    dup2(fileno(err), STDERR_FILENO);
    execlp("sh", "sh", "-c", line, NULL);
    _exit(127);
}

static void take_text(FILE *file, char *text, size_t size) {
    rewind(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

outcome finish(job running) {
    int status;
    assert_int_equal(waitpid(running.child, &status, 0), running.child);
    outcome result = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1};
    take_text(running.out, result.out, sizeof result.out);
    take_text(running.err, result.err, sizeof result.err);
    return result;
}

outcome expect(int status, const char *format, ...) {
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    outcome result = finish(start(line));
    if (result.status != status || strstr(result.err, "Sanitizer"))
        fail_msg("%s\nexited with %d, expected %d:\n%s%s", line, result.status, status, result.out,
                 result.err);
    return result;
}

void need_file(const char *path) {
    if (access(path, F_OK) != 0) skip();
}

void assert_mentions(const char *text, const char *part) {
    if (!strstr(text, part)) fail_msg("'%s' is missing from:\n%s", part, text);
}

double stat_of(const outcome *result, const char *name) {
    char key[64];
    int length = snprintf(key, sizeof key, "\"%s\": ", name);
    assert_mentions(result->out, key);
    return strtod(strstr(result->out, key) + length, NULL);
}

weft_pixels load_png(const char *path) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&png, path));
    assert_false(png.format & PNG_FORMAT_FLAG_LINEAR);
    png.format = PNG_FORMAT_RGBA;
    weft_pixels pixels = {calloc(png.height, (size_t)png.width * 4), (size_t)png.width * 4,
                          (int32_t)png.width, (int32_t)png.height, WEFT_FORMAT_RGBA8888};
    assert_true(png_image_finish_read(&png, NULL, pixels.data, 0, NULL));
    return pixels;
}

void save_png(const char *path, const weft_pixels *straight_rgba) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (uint32_t)straight_rgba->width,
                     .height = (uint32_t)straight_rgba->height,
                     .format = PNG_FORMAT_RGBA,
                     .flags = PNG_IMAGE_FLAG_FAST};
    assert_true(png_image_write_to_file(&png, path, 0, straight_rgba->data, 0, NULL));
}

void assert_color(weft_color actual, weft_color expected) {
    assert_memory_equal(&actual, &expected, sizeof actual);
}
