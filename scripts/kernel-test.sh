#!/bin/sh
# Usage: kernel-test.sh [PATTERN]
# Boots Debian's kernel under QEMU with the programs in build/, and runs tests/kernel against it.
set -eu
cd "$(dirname "$0")/.."
PATH=$PATH:/usr/sbin:/sbin
[ "$(uname -m)" = x86_64 ] || { echo "The guest runs this machine's build: it needs x86-64." >&2; exit 1; }

work=$PWD/build/kernel
scripts/unpack-package.sh amd64 linux-image-amd64 "$work/linux"
scripts/unpack-package.sh amd64 busybox-static "$work/busybox"
version=$(ls "$work/linux/lib/modules")
[ -f "$work/linux/lib/modules/$version/modules.dep" ] || depmod -b "$work/linux" "$version"
ln -sf "$work/linux/boot/vmlinuz-$version" "$work/vmlinuz"

root=$work/guest
rm -rf "$root"
mkdir -p "$root/bin" "$root/dev" "$root/etc" "$root/proc" "$root/sys"
cp "$work/busybox/bin/busybox" build/weft "$root/bin"
cp build/tests/kernel-guest "$root/bin/guest"
install tests/kernel/init.sh "$root/init"
for applet in $("$root/bin/busybox" --list); do
    [ -e "$root/bin/$applet" ] || ln -s busybox "$root/bin/$applet"
done
ldd build/weft | grep -o '/[^ ]*' | xargs cp --parents -t "$root"
modprobe -d "$work/linux" -S "$version" -C /dev/null --show-depends \
    -a bochs cirrus cirrusfb virtio_pci virtio-gpu |
    sed -n 's|^insmod .*/\(lib/modules/[^ ]*\).*|\1|p' | sort -u |
    (cd "$work/linux" && xargs cp --parents -t "$root" "lib/modules/$version/modules.dep")
chmod -R a+rX "$root"
(cd "$root" && find . | bin/busybox cpio -o -H newc >../initramfs 2>/dev/null)

cd "$work"
../tests/kernel-test "$@"
