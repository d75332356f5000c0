# shellcheck shell=bash disable=SC2034
# Raspberry Pi's own kernels: for the Pi 5's fan and clock, DSI displays and HATs. This layer has never been built.

PACKAGES=(linux-image-rpi-v8 linux-image-rpi-2712 raspi-firmware firmware-brcm80211)

sources() {
    : "${RPI_MIRROR:?Name the apt archive of Raspberry Pi in RPI_MIRROR.}"
    : "${RPI_KEYRING:?Name the file with the key of that archive in RPI_KEYRING.}"
    debian_sources
    echo "deb [signed-by=$(realpath "$RPI_KEYRING")] $RPI_MIRROR $SUITE main"
}

# collect ROOT BOOT: fill the boot partition's folder.
collect() {
    local flavour
    cp "$1"/usr/lib/raspi-firmware/{start4.elf,fixup4.dat} "$2"
    for flavour in v8:8 2712:_2712; do
        cp "$1"/boot/vmlinuz-*-rpi-"${flavour%:*}" "$2/kernel${flavour#*:}.img"
        cp "$1"/boot/initrd.img-*-rpi-"${flavour%:*}" "$2/initramfs${flavour#*:}"
    done
    cp "$1"/usr/lib/linux-image-*-rpi-v8/broadcom/*.dtb "$2"
    cp -rL "$1"/usr/lib/linux-image-*-rpi-v8/overlays "$2"
}
