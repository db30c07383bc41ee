#!/bin/sh
# The share of the core's lines that the tests run, by Clang's source-based coverage. It fails below
# 95%. build/coverage/lines.txt then has each line's count.
set -eu
cd "$(dirname "$0")/.."

build=$PWD/build/coverage
# Without __OPTIMIZE__ the kernels are not forced inline, and so compile in seconds.
flags="-O1 -U__OPTIMIZE__ -fprofile-instr-generate -fcoverage-mapping"
CC=clang CXX=clang++ cmake -S . -B "$build" -G Ninja --log-level=WARNING -DWEFT_TESTS=ON -DWEFT_INSTALL=OFF \
    -DCMAKE_BUILD_TYPE=Coverage -DCMAKE_C_FLAGS="$flags" \
    -DCMAKE_EXE_LINKER_FLAGS=-fprofile-instr-generate
LLVM_PROFILE_FILE=/dev/null cmake --build "$build" # which runs the baker
# All of the core in one file, so that a function that no test links counts too.
echo 'int main(void) {}' | clang -fprofile-instr-generate -o "$build/core" -x c - -x none \
    -Wl,--whole-archive "$build/src/libweft.a" -Wl,--no-whole-archive

rm -rf "$build/counts"
status=0
# The fuzz targets' inputs are left out, so that only lines run by ordinary tests count.
LLVM_PROFILE_FILE="$build/counts/%m.profraw" ctest --test-dir "$build" --output-on-failure \
    --parallel "$(nproc)" --exclude-regex '^fuzz-' || status=1
llvm-profdata merge -o "$build/counts/all" "$build"/counts/*.profraw

report() {
    llvm-cov "$@" "$build/core" -instr-profile "$build/counts/all" -ignore-filename-regex=/include/weft/
}
report show -show-instantiations=false >"$build/lines.txt"
report export -format=lcov -summary-only | awk -F: '
    $1 == "SF" { file = $2; sub(".*/src/", "src/", file) }
    $1 == "LF" { lines = $2; all += $2 }
    $1 == "LH" { run += $2; if ($2 < lines) printf "%5d of %4d not run  %s\n", lines - $2, lines, file }
    END { printf "%d of %d lines run: %.1f%%\n", run, all, 100 * run / all; exit run < 0.95 * all }'
exit $status
