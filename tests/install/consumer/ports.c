/* Links each installed port and a baked pack, without opening a screen. */
#include "art.h"

#include <stdio.h>
#include <weft/linux.h>
#include <weft/sdl.h>
#include <weft/threads.h>
#include <weft/weft.h>

int main(void) {
    weft_threads *threads = weft_threads_create(2);
    weft_config config = {.allocator = weft_system_allocator(),
                          .frame.jobs = weft_threads_jobs(threads)};
    weft_renderer *renderer = NULL;
    weft_assets assets = {0};
    weft_texture_info info = {0};
    weft_renderer_create(&config, &renderer);
    weft_pack_open(renderer, art_pack, sizeof art_pack, &assets);
    weft_texture_query(renderer, weft_pack_texture(assets, ART_IMAGE_PICTURE), &info);
    printf("%ux%u\n", info.width, info.height);
    weft_renderer_free(renderer);
    weft_threads_free(threads);
    weft_sdl_close(NULL);
    weft_linux_close(NULL);
    return 0;
}
