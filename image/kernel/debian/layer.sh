# shellcheck shell=bash disable=SC2034
# Debian's backports kernel. It also boots in a virtual machine, so this is the layer that `make image-test` tries.

PACKAGES=("linux-image-arm64/$SUITE-backports" "firmware-brcm80211/$SUITE-backports" raspi-firmware)

sources() { debian_sources; }

# collect ROOT BOOT: fill the boot partition's folder.
collect() {
    cp "$1"/usr/lib/raspi-firmware/{start4.elf,fixup4.dat} "$2"
    cp "$1"/boot/vmlinuz-* "$2/vmlinuz"
    cp "$1"/boot/initrd.img-* "$2/initrd.img"
    find "$1/usr/lib" -name 'bcm271[12]*rpi*.dtb' -type f -exec cp -t "$2" {} +
}
