/* The bytes of a 3D mesh: a header, its clusters one after the other, and padding for vector loads.
 * Everything is little-endian and aligned to 4 bytes.
 *
 *   header   the mark, the size, the number of clusters
 *   cluster  bytes: vertices, triangles, attributes, 0; the box, as 6 floats; x, y, z; u, v;
 *            normals; colours; first, second and third indices */
#ifndef WEFT_ASSET_MESH3_H
#define WEFT_ASSET_MESH3_H

#include "base/endian.h"
#include "base/space.h"
#include "pixel/solid/solid.h"

#include "weft/mesh3.h"

#define WEFT_MESH3_MARK 0x31334D57u /* "WM31" */

enum { WEFT_MESH3_HEADER = 12, WEFT_CLUSTER_HEADER = 28, WEFT_MESH3_TAIL = WEFT_WIDEST_VECTOR * 4 };
enum { WEFT_HAS_UVS = 1, WEFT_HAS_NORMALS = 2, WEFT_HAS_COLORS = 4 };

/* From its first word alone. */
size_t weft_cluster_size(const uint8_t *bytes);

/* Finds the arrays of the cluster at `bytes`, and returns its size. */
size_t weft_read_cluster(const uint8_t *bytes, weft_cluster *cluster);

weft_box3 weft_load_box3(const uint8_t *floats);

WEFT_INLINE weft_box3 weft_cluster_box(const uint8_t *bytes) {
    return weft_load_box3(bytes + 4);
}

/* The smallest box around a cluster's vertices. */
weft_box3 weft_measure_cluster(const weft_cluster *cluster);

#endif
