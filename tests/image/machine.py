"""The real SD image in an emulated arm64 machine, with a screen, a USB speaker, a USB stick and no way out."""

import json
import socket
import subprocess
import time
from pathlib import Path

CARD_BYTES = 16 << 30
BOOT_PARTITION = "@@4M"
PATIENCE_SECONDS = 3600
PRESEED = """
system.hostname = "pantry"
user.name = "cook"
ssh = {{ enabled = true, authorized_keys = ["{key}"] }}
wlan = {{ ssid = "Café", password = "open sesame", country = "GB" }}
locale = {{ keymap = "gb", timezone = "Europe/London" }}
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, check=False, **options)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout.decode(errors="replace").strip()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class Machine:
    def __init__(self, folder: Path):
        self.folder = folder
        self.ports = {inside: free_port() for inside in (22, 8080, 8765)}
        self.qemu = None

    def flash(self, image):
        """As Raspberry Pi Imager would, with every setting made and a request to reset the PIN."""
        run("zstd", "-dqf", "--sparse", image, "-o", self.folder / "card")
        run("truncate", "-s", str(CARD_BYTES), self.folder / "card")
        run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "test", "-f", self.folder / "key")
        preseed = PRESEED.format(key=(self.folder / "key.pub").read_text().strip())
        (self.folder / "rpi-preseed.toml").write_text(preseed)
        (self.folder / "trivet-reset-pin").touch()
        mcopy = ("mcopy", "-i", f"card{BOOT_PARTITION}")
        run(*mcopy, "rpi-preseed.toml", "trivet-reset-pin", "::", cwd=self.folder)
        run(*mcopy, "::vmlinuz", "::initrd.img", "::cmdline.txt", ".", cwd=self.folder)
        run("/usr/sbin/mkfs.vfat", "-C", self.folder / "stick", "32768")

    def switch_on(self):
        forwards = "".join(f",hostfwd=tcp:127.0.0.1:{outside}-:{inside}" for inside, outside in self.ports.items())
        # With -icount the machine's clock counts instructions, a thousand million to the second. However slow the
        # emulation, the image's own timeouts and watchdogs then apply unchanged.
        options = f"""
            -M virt -cpu cortex-a72 -m 4G -icount shift=0 -display none -kernel vmlinuz -initrd initrd.img
            -drive file=card,format=raw,if=virtio -device virtio-rng-pci
            -device bochs-display,xres=1024,yres=600,romfile=
            -netdev user,id=net,restrict=on{forwards} -device virtio-net-pci,netdev=net,romfile=
            -device qemu-xhci -audiodev none,id=air -device usb-audio,audiodev=air
            -drive file=stick,format=raw,if=none,id=stick -device usb-storage,drive=stick
            -chardev file,id=console,path=console.log,append=on -serial chardev:console
            -qmp unix:qmp,server=on,wait=off
        """
        kernel = (self.folder / "cmdline.txt").read_text().strip() + " console=ttyAMA0 systemd.show_status=1"
        self.qemu = subprocess.Popen(["qemu-system-aarch64", *options.split(), "-append", kernel], cwd=self.folder)
        self.until(lambda: self.succeeds("true"), "SSH")

    def pull_the_plug(self):
        self.qemu.kill()
        self.qemu.wait()

    def sh(self, script, stdin=b""):
        """Run a script as root."""
        options = f"-F /dev/null -i key -p {self.ports[22]} -o BatchMode=yes -o ConnectTimeout=60 -o LogLevel=error"
        options += " -o UserKnownHostsFile=hosts -o StrictHostKeyChecking=accept-new -o IdentitiesOnly=yes"
        options += " -o ControlMaster=auto -o ControlPath=ssh -o ControlPersist=600"
        quoted = script.replace("'", "'\\''")
        command = ("ssh", *options.split(), "cook@127.0.0.1", f"cd /tmp && sudo sh -ec '{quoted}'")
        return run(*command, input=stdin, cwd=self.folder, timeout=PATIENCE_SECONDS)

    def succeeds(self, script):
        try:
            self.sh(script)
        except AssertionError:
            return False
        return True

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := condition()):
            assert self.qemu.poll() is None, "The machine has stopped."
            assert time.monotonic() < deadline, f"Gave up waiting for {what}."
            time.sleep(30)  # each look costs the machine time of its own
        return found

    def photograph(self):
        with socket.socket(socket.AF_UNIX) as monitor:
            monitor.connect(str(self.folder / "qmp"))
            with monitor.makefile("rw") as line:
                shot = {"execute": "screendump", "arguments": {"filename": "screen.png", "format": "png"}}
                for order in ({"execute": "qmp_capabilities"}, shot):
                    print(json.dumps(order), file=line, flush=True)
                    answer = next(each for each in map(json.loads, line) if each.keys() & {"return", "error"})
                    assert "error" not in answer, answer
        return self.folder / "screen.png"
