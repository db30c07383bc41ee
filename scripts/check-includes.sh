#!/bin/sh
# A folder of src/ includes only itself and the folders below it.
set -eu
cd "$(dirname "$0")/../src"

find . -name '*.[ch]' -exec awk '
    BEGIN {
        layers = split("base pixel asset raster draw frame scene,panel,probe", layer, " ")
        for (i = 1; i <= layers; i++)
            for (j = split(layer[i], folders, ","); j > 0; j--) height[folders[j]] = i
    }
    function complain(message) {
        print "src" substr(FILENAME, 2) ":" FNR ": " message
        failed = 1
    }
    FNR == 1 {
        split(FILENAME, path, "/")
        own = path[2]
        if (!(own in height)) complain("scripts/check-includes.sh gives this folder no layer")
    }
    /^[ \t]*#[ \t]*include/ {
        split($0, quoted, /["<>]/)
        sub(/^(\.\.\/)+/, "", quoted[2])
        split(quoted[2], path, "/")
        if (path[1] in height && own in height && path[1] != own && height[path[1]] >= height[own])
            complain(own " may not include " path[1])
    }
    END { exit failed }
' {} +
