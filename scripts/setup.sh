#!/bin/sh
# Usage: setup.sh GROUP...
# Installs what is missing of the Debian packages in scripts/packages/GROUP.txt.
set -eu
cd "$(dirname "$0")/packages"

wanted=$(for group; do cat "$group.txt" || exit; done)

if ! command -v apt-get >/dev/null; then
    echo "This system has no apt-get. Weft needs its equivalents of these Debian packages:"
    echo "$wanted" | xargs
    exit 0
fi

set --
for package in $wanted; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

apt_get() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@"
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing missing Debian packages: $*"
if ! { apt_get update && apt_get install -y --no-install-recommends "$@"; }; then
    echo "Could not install them. As root, run: apt-get update && apt-get install $*" >&2
    exit 1
fi
