#!/usr/bin/env bash
# Runs the AVX-512 cases of the given test programs on an emulated processor. qemu has no AVX-512,
# so this starts Debian's kernel under Bochs, with the programs as all of its files.
set -euo pipefail

mapfile -t programs < <(realpath "$@")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"
mkdir -p root/{bin,proc,tests} disc/isolinux

cp /bin/busybox root/bin
cp "${programs[@]}" root/tests
ldd "${programs[@]}" | grep -o '/[^ ]* (' | tr -d ' (' | sort -u | xargs cp -L --parents -t root
cat >root/init <<'END'
#!/bin/busybox sh
/bin/busybox mount -t proc proc /proc
for program in /tests/*; do $program --gtest_filter='*/AVX3' --gtest_color=no --gtest_brief=1; done
/bin/busybox sleep 1 # For the serial line to empty.
/bin/busybox poweroff -f
END
chmod +x root/init
(cd root && find . | cpio -o -H newc --quiet) >disc/initrd

kernel=$(apt-cache depends linux-image-cloud-amd64 | awk '/Depends: linux-image/ { print $2 }')
apt-get download -qq -o APT::Sandbox::User=root "$kernel"
dpkg-deb --fsys-tarfile ./*.deb | tar -xO --wildcards './boot/vmlinuz*' >disc/vmlinuz
cp /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 disc/isolinux
# The kernel saves the vector registers in their plain form, and spends no time on self-tests.
echo 'default /vmlinuz initrd=/initrd console=ttyS0 quiet mitigations=off cryptomgr.notests' \
  'noxsaves clearcpuid=xsavec,xsaves,pku,fsrm' >disc/isolinux/isolinux.cfg
xorriso -as mkisofs -quiet -o disc.iso -b isolinux/isolinux.bin -no-emul-boot -boot-load-size 4 \
  -boot-info-table disc 2>/dev/null

cat >bochsrc <<'END'
megs: 1024
cpu: model=corei7_skylake_x, ips=200000000
romimage: file=/usr/share/bochs/BIOS-bochs-latest
vgaromimage: file=/usr/share/vgabios/vgabios.bin
ata0-master: type=cdrom, path=disc.iso, status=inserted
boot: cdrom
com1: enabled=1, mode=file, dev=console
display_library: term
speaker: enabled=0
sound: driver=dummy
END
# Debian's Bochs starts in its debugger, and takes the power going off for a failure.
echo continue >debugger
TERM=xterm timeout 900 bochs -f bochsrc -rc debugger </dev/null >log 2>&1 || true

cat console
! grep -q FAILED console && [[ $(grep -c 'PASSED  ] [1-9]' console) == "${#programs[@]}" ]]
