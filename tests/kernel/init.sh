#!/bin/sh
# The guest's first process: a shell on the serial port, whose prompt is the last exit status.
mount -t devtmpfs dev /dev
mount -t proc proc /proc
mount -t sysfs sys /sys
echo 'nobody:x:99:99::/:/bin/sh' >/etc/passwd
stty -echo
# shellcheck disable=SC2016
exec setsid cttyhack sh -c 'while printf "status=%s $\n" $? && read -r line; do eval "$line"; done'
