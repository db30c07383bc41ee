#include "raster/custom.h"

#include "draw/canvas.h"

weft_status weft_draw_custom(weft_canvas *canvas, const weft_custom *custom) {
    weft_status status = weft_check_call(canvas, custom);
    if (status == WEFT_OK && (!custom->draw || (custom->data_size && !custom->data)))
        status = WEFT_ERROR_NULL;
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    weft_site site = weft_site_of(canvas, custom->bounds);
    if (weft_box_is_empty(site.visible)) return WEFT_OK;
    if (!custom->splittable && canvas->only_strips)
        return weft_refuse(canvas, WEFT_ERROR_NEEDS_SLOW_MEMORY);

    const void *data = weft_keep(canvas, custom->data, custom->data_size, !custom->data_size);
    if (custom->data && !data) return weft_drop(canvas);
    weft_custom_command local;
    weft_custom_command *command =
        weft_start(canvas, &weft_custom_kind, site, &local, sizeof local);
    if (!command) return weft_drop(canvas);
    command->custom = *custom;
    command->custom.data = data;
    return weft_finish(canvas, &command->base,
                       (custom->opaque ? WEFT_COMMAND_OPAQUE : 0u) |
                           (custom->splittable ? 0u : WEFT_COMMAND_UNSPLITTABLE) |
                           (custom->version ? 0u : WEFT_COMMAND_UNTRACKED));
}
