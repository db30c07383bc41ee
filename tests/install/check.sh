#!/bin/sh
# Uses Weft from outside the checkout in each way that the manual offers, with GCC and Clang, as C and
# as C++. The builds from source also hold the checksum under other flags. It needs `make` first, and
# FetchContent takes the last commit.
set -eu
cd "$(dirname "$0")/../.."
source=$PWD
commit=$(git rev-parse HEAD)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix="$work/a prefix"

expect() {
    wanted=$1
    shift
    got=$("$@")
    [ "$got" = "$wanted" ] || { echo "$*: expected '$wanted', got '$got'" >&2 && exit 1; }
}

draws() {
    for program; do expect "WEFT_OK 128 127" "$program"; done
}

# consume WAY CC CXX FLAGS [TARGET...]
consume() {
    echo "$1, $2, $4"
    rm -rf out
    CC=$2 CXX=$3 cmake -S consumer -B out -G Ninja --log-level=WARNING --no-warn-unused-cli -DWAY="$1" -DCMAKE_C_FLAGS="$4" \
        -DCMAKE_BUILD_TYPE=Flags -DCMAKE_PREFIX_PATH="$prefix" -DWEFT_SOURCE="$source" \
        -DWEFT_COMMIT="$commit" >log || { cat log && exit 1; }
    shift 4
    cmake --build out --target as_c as_cpp "$@" >log || { cat log && exit 1; }
    draws out/as_c out/as_cpp
}

cmake --install build --prefix "$prefix" >/dev/null
(cd build && cpack -B "$work/deb" >/dev/null)
cp -r tests/install/consumer "$work"

cd "$work"

echo "exported names"
library=$(dirname "$(find "$prefix" -name libweft.a)")
{ nm -gP --defined-only "$library"/*.a && nm -DP --defined-only "$library/libweft.so"; } |
    awk 'NF > 1 && $NF !~ /:$/ { print $1 }' | sort -u >exported
grep -rhoE '\bweft_[a-z0-9_]+\(' "$prefix/include" | tr -d '(' | sort -u >declared
expect "" comm -23 exported declared

echo "the command, and the Debian package"
"$prefix/bin/weft" demo --size 64x48 --png consumer/picture.png
dpkg-deb --extract deb/weft_*.deb unpacked
unpacked/usr/bin/weft demo --size 64x48 --png again.png
cmp consumer/picture.png again.png

for compilers in "gcc g++" "clang clang++"; do
    cc=${compilers% *} cxx=${compilers#* }
    consume package "$cc" "$cxx" -O2 shared ports
    draws out/shared
    expect 64x48 out/ports

    echo "pkg-config, $cc"
    flags=$(PKG_CONFIG_PATH="$library/pkgconfig" pkg-config --cflags --libs weft weft-threads weft-sdl weft-linux)
    eval "$cc -std=c11 -Wall -Wextra -Wpedantic -Werror consumer/main.c -o as_c $flags"
    eval "$cxx -std=c++11 -Wall -Wextra -Wpedantic -Werror -x c++ consumer/main.c -o as_cpp $flags"
    LD_LIBRARY_PATH=$library draws ./as_c ./as_cpp
done

consume subdirectory gcc g++ "-Os -ffast-math" checksum
out/checksum
consume subdirectory clang clang++ -O0
consume fetch gcc g++ -O0 checksum
out/checksum
consume fetch clang clang++ "-O3 -march=native -ffp-contract=fast" checksum
out/checksum

echo "-ffast-math without CMake"
if gcc -ffast-math -fsyntax-only -I"$source/include" -I"$source/src" "$source/src/base/maths.c" 2>log; then
    echo "it should have stopped the build" >&2 && exit 1
fi
grep -q 'same bytes' log
