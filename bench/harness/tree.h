/* A scene tree against the draw calls that it stands for. */
#ifndef BENCH_TREE_H
#define BENCH_TREE_H

#include "options.h"

void compare_tree(scope *owner, target_id screen, const options *chosen);

#endif
