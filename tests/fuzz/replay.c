/* In libFuzzer's place: runs a target on each file of the folders named, by their absolute paths.
 */
#include "fuzz.h"

#include <glib.h>
#include <stdio.h>

static void replay(const char *path) {
    g_autofree char *data = NULL;
    gsize size = 0;
    fprintf(stderr, "%s\n", path);
    must(g_file_get_contents(path, &data, &size, NULL));
    LLVMFuzzerTestOneInput((const uint8_t *)data, size);
}

int main(int argc, char **argv) {
    int count = 0;
    for (int i = 1; i < argc; i++) {
        g_autoptr(GDir) folder = g_dir_open(argv[i], 0, NULL);
        assert(folder);
        for (const char *name; (name = g_dir_read_name(folder)); count++) {
            g_autofree char *path = g_build_filename(argv[i], name, NULL);
            replay(path);
        }
    }
    return count ? EXIT_SUCCESS : EXIT_FAILURE;
}
