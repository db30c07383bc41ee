#!/bin/sh
# Formatting, shell scripts, layers, Clang's warnings and clang-tidy. One run reports them all.
set -eu
cd "$(dirname "$0")/.."

tracked() {
    git ls-files -z --cached --others --exclude-standard "$@"
}

status=0
tracked '*.c' '*.h' '*.cpp' | xargs -0 clang-format --dry-run --Werror || status=1
tracked '*.sh' .ci/run | xargs -0 shellcheck || status=1
scripts/check-includes.sh || status=1

# Clang's warnings do not depend on optimisation, so this build goes without.
CC=clang CXX=clang++ cmake -S . -B build/lint -G Ninja --log-level=WARNING \
    -DCMAKE_BUILD_TYPE=Lint -DWEFT_TESTS=ON -DWEFT_INSTALL=OFF -DWEFT_BENCH=ON -DWEFT_FIRMWARE=ON -DWEFT_WERROR=ON
cmake --build build/lint -- -k 0 || status=1

tests/docs/check.sh build/lint || status=1

if ! run-clang-tidy -quiet -p build/lint "^$PWD/(?!build/)" >build/lint/tidy.log 2>&1; then
    grep -v -e '^clang-tidy' -e ' generated\.$' build/lint/tidy.log
    status=1
fi
exit $status
