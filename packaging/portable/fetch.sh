#!/usr/bin/env bash
# Fills a folder with what link.sh needs: Debian 11's C library and GMP, the sources that must go with
# the download, and static builds of the libraries that Debian 12 has only as shared ones. It is done
# once for each version of this script, and changes nothing else.
set -euo pipefail

scripts=$(realpath "$(dirname "$0")/../../scripts")
script=$(realpath "$0")
mkdir -p "$1"
cd "$1"
if cmp -s "$script" complete; then exit 0; fi

# An apt of our own, which knows both versions of Debian.
old_mirror=$("$scripts/debian-mirror" bullseye)
mirror=$("$scripts/debian-mirror" bookworm)
mkdir -p apt/{lists/partial,none}
cat >apt/sources.list <<SOURCES
deb $old_mirror bullseye main
deb-src $old_mirror bullseye main
deb-src $mirror bookworm main
SOURCES
own_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$PWD/apt/sources.list" -o Dir::Etc::SourceParts="$PWD/apt/none" \
    -o Dir::State::Lists="$PWD/apt/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$PWD/apt" \
    -o APT::Sandbox::User="$(id -un)" "$@"
}
own_apt update --error-on=any

own_apt download libc6 libc6-dev libgcc-s1 libgmp10
for package in *.deb; do
  dpkg-deb --extract "$package" debian-11
done
find "$PWD/debian-11" -type l -lname '/*' | while read -r link; do
  ln -sfn "$PWD/debian-11$(readlink "$link")" "$link"
done
own_apt source --download-only gmp/bullseye libseccomp/bookworm

# Arguments: Debian's name for the source, the CMake target, and options for CMake.
build_static() {
  rm -rf "$1"
  own_apt source --download-only "$1/bookworm"
  dpkg-source --no-check --extract "$1"_*.dsc "$1" >/dev/null
  cmake -S "$1" -B "$1/build" -G Ninja --log-level=ERROR -Wno-dev -DCMAKE_BUILD_TYPE=Release \
    -DBUILD_SHARED_LIBS=OFF -DCMAKE_ARCHIVE_OUTPUT_DIRECTORY="$PWD/static" "${@:3}" >/dev/null
  cmake --build "$1/build" --target "$2" >/dev/null
}
build_static fmtlib fmt -DFMT_TEST=OFF -DFMT_DOC=OFF
build_static highway hwy -DBUILD_TESTING=OFF -DHWY_ENABLE_CONTRIB=OFF -DHWY_ENABLE_EXAMPLES=OFF
# We open no zip that has a password, and the libraries for that take 2 ms to load.
build_static libzip zip -DENABLE_{OPENSSL,GNUTLS,MBEDTLS,LZMA}=OFF
cp "$script" complete
