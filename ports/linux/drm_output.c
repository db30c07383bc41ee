#include "drm_output.h"

#include <string.h>

static uint32_t find_crtc(int fd, const drmModeRes *resources, const drmModeConnector *connector) {
    drmModeEncoder *encoder = drmModeGetEncoder(fd, connector->encoder_id);
    uint32_t current = encoder ? encoder->crtc_id : 0;
    drmModeFreeEncoder(encoder);
    if (current) return current;
    uint32_t possible = drmModeConnectorGetPossibleCrtcs(fd, connector);
    return possible ? resources->crtcs[__builtin_ctz(possible)] : 0;
}

/* The kernel lists the preferred mode first. */
static const drmModeModeInfo *find_mode(const drmModeConnector *connector,
                                        const weft_linux_config *config) {
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        if (!config->width || (mode->hdisplay == config->width && mode->vdisplay == config->height))
            return mode;
    }
    return NULL;
}

static uint32_t find_rotation(int fd, const drmModeConnector *connector) {
    /* Normal, upside down, left side up, right side up. */
    static const uint32_t rotations[] = {0, 180, 270, 90};
    uint32_t rotation = 0;
    for (int i = 0; i < connector->count_props; i++) {
        drmModePropertyRes *property = drmModeGetProperty(fd, connector->props[i]);
        uint64_t value = connector->prop_values[i];
        if (property && strcmp(property->name, "panel orientation") == 0 && value < 4)
            rotation = rotations[value];
        drmModeFreeProperty(property);
    }
    return rotation;
}

static bool use_connector(const weft_linux *card, const drmModeRes *resources,
                          const drmModeConnector *connector, const weft_linux_config *config,
                          weft_drm_output *output, weft_linux_error *error) {
    if (!connector || connector->connection == DRM_MODE_DISCONNECTED || !connector->modes)
        return false;
    const drmModeModeInfo *mode = find_mode(connector, config);
    if (!mode)
        return weft_linux_fail(error, WEFT_LINUX_UNSUPPORTED,
                               "%s has no mode of %ux%u: leave the size out to get %ux%u",
                               card->path, config->width, config->height,
                               connector->modes->hdisplay, connector->modes->vdisplay);
    *output = (weft_drm_output){connector->connector_id, find_crtc(card->fd, resources, connector),
                                *mode, find_rotation(card->fd, connector)};
    return output->crtc != 0;
}

bool weft_drm_find_output(const weft_linux *card, const weft_linux_config *config,
                          weft_drm_output *output, weft_linux_error *error) {
    drmModeRes *resources = drmModeGetResources(card->fd);
    if (!resources)
        return weft_linux_fail(error, WEFT_LINUX_MISSING,
                               "%s is not a DRM device that drives screens: try another of "
                               "/dev/dri/card*",
                               card->path);
    weft_linux_fail(error, WEFT_LINUX_MISSING,
                    "%s has no screen connected: check the cable, or the device tree's panel",
                    card->path);
    bool found = false;
    for (int i = 0; !found && i < resources->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnector(card->fd, resources->connectors[i]);
        found = use_connector(card, resources, connector, config, output, error);
        drmModeFreeConnector(connector);
    }
    drmModeFreeResources(resources);
    return found;
}
