#!/usr/bin/env bash
# Links the compiled code of a release build again, so that it asks the system only for an old C
# library. Arguments: the folder that fetch.sh filled, the build, and the installation to complete.
set -euo pipefail

parts=$(realpath "$1")
build=$2
folder=$3
old=$parts/debian-11
old_libraries=$old/usr/lib/x86_64-linux-gnu

# These stay files of their own, because their licences ask that a user can replace them. RUNPATH finds
# them, and unlike a variable, that is not inherited by the programs that we start.
mkdir -p "$folder/lib"
cp "$old_libraries/libgmp.so.10" /usr/lib/x86_64-linux-gnu/libseccomp.so.2 "$folder/lib"
# shellcheck disable=SC2016 # The loader expands it.
runpath='$ORIGIN/../lib'

mapfile -t ours < <(find "$build/src" "$build/web" -name 'libhotpotato_*.a')
static=("$parts"/static/*.a /usr/lib/x86_64-linux-gnu/lib{bz2,expat,qrcodegencpp,utf8proc,z}.a)
cc -O2 -c "$(dirname "$0")/old_glibc.c" -o "$parts/old_glibc.o"
c++ -o "$folder/bin/hotpotato" -s -pthread -static-libstdc++ \
  -B"$old_libraries" -L"$old_libraries" -L"$old/lib/x86_64-linux-gnu" -Wl,--sysroot="$old" \
  -Wl,--as-needed,--gc-sections,--enable-new-dtags,-rpath,"$runpath" \
  "$build/src/CMakeFiles/hotpotato.dir/main.cpp.o" "$parts/old_glibc.o" \
  -Wl,--start-group "${ours[@]}" "${static[@]}" -Wl,--end-group "$folder"/lib/lib*.so.*

licences=$folder/share/doc/hotpotato/licences
mkdir -p "$licences"/{gmp,libseccomp}-source
for package in libboost1.74-dev libbz2-dev libexpat1-dev libfmt-dev libhwy-dev libqrcodegencpp-dev \
  libseccomp-dev libstdc++-12-dev libutf8proc-dev libzip-dev nlohmann-json3-dev zlib1g-dev; do
  cp "/usr/share/doc/$package/copyright" "$licences/${package%-dev}.txt"
done
cp "$old/usr/share/doc/libgmp10/copyright" "$licences/libgmp.txt"
cp "$parts"/gmp_* "$licences/gmp-source"
cp "$parts"/libseccomp_* "$licences/libseccomp-source"
# Those files refer to these.
cp /usr/share/common-licenses/{Apache-2.0,GPL-2,GPL-3,LGPL-2.1,LGPL-3} "$licences"
