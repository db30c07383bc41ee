#!/bin/sh
# Usage: unpack-package.sh ARCHITECTURE PACKAGE FOLDER
# Unpacks a Debian package of any architecture into FOLDER, unless that exists, and installs
# nothing. Of a package that only names another, such as linux-image-amd64, it takes that other.
set -eu
architecture=$1 package=$2 folder=$3
[ ! -d "$folder" ] || exit 0

mkdir -p "$folder.part/lists/partial"
work=$(realpath "$folder.part")
trap 'rm -rf "$work"' EXIT
set -- -qq -o APT::Architecture="$architecture" -o APT::Architectures::="$architecture" \
    -o Dir::State::Lists="$work/lists" -o Dir::State::status=/dev/null -o Dir::Cache="$work" \
    -o APT::Sandbox::User="$(id -un)"
apt-get "$@" update
if apt-cache "$@" -o quiet=0 show "$package" | grep -q '^Description.*meta-package'; then
    package=$(apt-cache "$@" -o quiet=0 depends "$package" | awk '/Depends:/ { print $2; exit }')
fi
(cd "$work" && apt-get "$@" download "$package:$architecture" && dpkg-deb -x ./*.deb root)
mv "$work/root" "$folder"
