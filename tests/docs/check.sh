#!/bin/sh
# Usage: check.sh [BUILD]
# Compiles every C and C++ block of the manual. A block's statements are put in a function, and the names
# that it leaves to the reader come from context.h. It needs the tests to have been configured.
set -eu
cd "$(dirname "$0")/../.."
build=${1:-build}
out=$build/docs-code
rm -rf "$out"
mkdir -p "$out"

awk -v out="$out" '
FNR == 1 { page = FILENAME; gsub(/.*\/|\.md$/, "", page); gsub(/-/, "_", page) }
/^```(c|cpp)$/ { file = out "/" page "_" FNR "." substr($0, 4); top = body = ""; next }
/^```/ && file {
    printf "#define PAGE_%s\n#include \"context.h\"\n%s\nint statements(void) {\n%s\nreturn 0;\n}\n", page, top, body >file
    close(file)
    file = ""
}
file {
    if (/^(static )?[a-z_0-9]+ \*?[a-z_0-9]+\([^=]*\) \{$/) in_function = 1
    line = "#line " FNR " \"" FILENAME "\"\n" $0 "\n"
    if (in_function || /^#include/) top = top line; else body = body line
    if (/^\}/) in_function = 0
}' README.md docs/*.md

includes="-Itests/docs -Iinclude -Iadapters/imgui -Itests/esp-idf -I$build/tests/esp-idf/idf"
for port in ports/*/include; do includes="$includes -I$port"; done
includes="$includes $(pkg-config --cflags sdl2 imgui libpng)"
status=0
for block in "$out"/*; do
    # shellcheck disable=SC2086 # they are separate words
    gcc -fsyntax-only -Wall -Wno-unused -Werror $includes "$block" || status=1
done
exit $status
