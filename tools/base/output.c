#include "output.h"

#include "report.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The static functions here return 0 or an errno value. */

/* Closes `descriptor`, which may be the failed result of opening it. */
static int write_and_close(int descriptor, const char *bytes, size_t size) {
    if (descriptor < 0) return errno;
    int error = 0;
    for (size_t done = 0; done < size && !error;) {
        ssize_t written = write(descriptor, bytes + done, size - done);
        if (written < 0)
            error = errno;
        else
            done += (size_t)written;
    }
    return close(descriptor) != 0 && !error ? errno : error;
}

/* Puts `name` in place of the last part of `path`, or of all of it if `name` is absolute. */
static int rename_last_part(char path[PATH_MAX], const char *name) {
    const char *slash = strrchr(path, '/');
    size_t kept = slash && name[0] != '/' ? (size_t)(slash + 1 - path) : 0;
    return (size_t)snprintf(path + kept, PATH_MAX - kept, "%s", name) < PATH_MAX - kept
               ? 0
               : ENAMETOOLONG;
}

/* realpath would refuse a link whose target is yet to be written. The caller's stat has ruled out
 * a loop. */
static int follow_links(char path[PATH_MAX]) {
    char target[PATH_MAX];
    for (ssize_t length; (length = readlink(path, target, sizeof target - 1)) >= 0;) {
        target[length] = '\0';
        if (rename_last_part(path, target)) return ENAMETOOLONG;
    }
    return 0;
}

static int write_beside_and_rename(const char *path, mode_t mode, const void *bytes, size_t size) {
    char target[PATH_MAX], temporary[PATH_MAX];
    snprintf(target, sizeof target, "%s", path);
    if (follow_links(target)) return ENAMETOOLONG;
    memcpy(temporary, target, sizeof temporary);
    if (rename_last_part(temporary, ".weft-XXXXXX")) return ENAMETOOLONG;
    int descriptor = mkstemp(temporary);
    if (descriptor < 0) return errno;
    fchmod(descriptor, mode); /* a memory card's file system may refuse, which does no harm */
    int error = write_and_close(descriptor, bytes, size);
    if (!error && rename(temporary, target) != 0) error = errno;
    if (error) unlink(temporary);
    return error;
}

/* Signals wait, so that Ctrl-C leaves no temporary file behind. */
static int replace(const char *path, mode_t mode, const void *bytes, size_t size) {
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    int error = write_beside_and_rename(path, mode, bytes, size);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return error;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static int write_to(const char *path, const void *bytes, size_t size) {
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT ? replace(path, new_file_mode(), bytes, size) : errno;
    if (output_is_stdout(path)) return write_and_close(dup(STDOUT_FILENO), bytes, size);
    if (!S_ISREG(old.st_mode) || old.st_nlink == 0)
        return write_and_close(open(path, O_WRONLY | O_TRUNC), bytes, size);
    return access(path, W_OK) == 0 ? replace(path, old.st_mode & 0777, bytes, size) : errno;
}

bool output_write(const char *path, const void *bytes, size_t size) {
    int error = write_to(path, bytes, size);
    return !error || FAIL("cannot write %s: %s", path, strerror(error));
}

bool output_is_stdout(const char *path) {
    struct stat named, standard;
    return stat(path, &named) == 0 && fstat(STDOUT_FILENO, &standard) == 0 &&
           !S_ISCHR(named.st_mode) && named.st_dev == standard.st_dev &&
           named.st_ino == standard.st_ino;
}
