#!/usr/bin/env bash
# Usage: fetch-toolchain.sh PYTHON FOLDER
# Fetches what the tests need into FOLDER, without root. What is already there is kept.
# A part that cannot be had is named, and its tests then skip.
set -uo pipefail
python=$1
mkdir -p "$2/bin" && folder=$(cd "$2" && pwd) || exit
conda=$(command -v micromamba mamba conda | head -n 1)
llvm_tools=(clang llvm-objdump llvm-mc)

# Runs the command unless the part is there, and leaves nothing of a failure.
part() {
  local name=$1
  shift
  [ -e "$folder/.$name" ] && return
  echo "Fetching $name"
  rm -rf "${folder:?}/$name"
  if "$@" >"$folder/$name.log" 2>&1; then
    touch "$folder/.$name" && rm "$folder/$name.log"
  else
    rm -rf "${folder:?}/$name"
    echo "  $name could not be fetched; $folder/$name.log says why"
  fi
}

wheels() {
  "$python" -m pip install --disable-pip-version-check --no-compile --target "$folder/$1" "${@:2}"
}

from_conda() {
  [ -n "$conda" ] || { echo "this needs micromamba, mamba or conda"; return 1; }
  "$conda" create --yes --prefix "$folder/$1" --override-channels --channel conda-forge "${@:2}"
}

# Writes bin/NAME, which runs PROGRAM with those libraries, if that works.
wrap() {
  printf '#!/bin/sh\nLD_LIBRARY_PATH=%q exec %q "$@"\n' "$3" "$2" >"$folder/bin/$1"
  chmod +x "$folder/bin/$1"
  "$folder/bin/$1" --version || { rm "$folder/bin/$1"; return 1; }
}

wrap_llvm() {
  for tool in "${llvm_tools[@]}"; do wrap "$tool-22" "$1$tool" "$2" || { rm -f "$folder"/bin/*-22; return 1; }; done
}

# Unpacks those Debian packages, and whatever they need that the system lacks, under a part's folder.
from_apt() {
  local root=$folder/$1
  local apt=(apt-get -o Debug::NoLocking=1 -o "Dir::Cache=$root/cache" -o "Dir::State::Lists=$root/lists")
  mkdir -p "$root/cache/archives/partial" "$root/lists/partial"
  # Fetching the named ones again keeps the tree whole where the system already has some of them.
  "${apt[@]}" update
  "${apt[@]}" install --yes --download-only --reinstall --no-install-recommends "${@:2}" || return
  for package in "$root"/cache/archives/*.deb; do dpkg --extract "$package" "$root" || return; done
  rm -rf "$root/cache" "$root/lists"
}

llvm_from_apt() {
  local lib=$folder/llvm/usr/lib
  from_apt llvm clang-22 clang-tools-22 lld-22 llvm-22 libclang-common-22-dev &&
    wrap_llvm "$lib/llvm-22/bin/" "$lib/llvm-22/lib:$lib/$(uname -m)-linux-gnu"
}

browser() {
  command -v chromium chromium-browser && return
  local lib=$folder/chromium/usr/lib
  local system=$lib/$(uname -m)-linux-gnu
  from_apt chromium chromium chromium-common && wrap chromium "$lib/chromium/chromium" "$system:$system/pulseaudio"
}

llvm() {
  local installed=(clang-22 clang-offload-bundler-22 llvm-objdump-22 llvm-mc-22 ld.lld-22)
  [ "$(command -v "${installed[@]}" | wc -l)" = "${#installed[@]}" ] && return
  command -v apt-get && llvm_from_apt && return
  rm -rf "$folder/llvm"
  from_conda llvm clang=22 clang-tools=22 lld=22 llvm-tools=22 && wrap_llvm "$folder/llvm/bin/" ""
}

# Conda's compiler brings its own headers and linker, and needs no root.
c_compiler() {
  command -v cc && return
  from_conda cc c-compiler cxx-compiler && wrap cc "$folder/cc/bin/cc" ""
}

part cc c_compiler
part llvm llvm
for line in 6.4 7.2 10.0; do part "hip-python-$line" wheels "hip-python-$line" "hip-python==$line.*"; done
part cuda wheels cuda 'cuda-bindings==13.0.*' 'nvidia-cuda-nvrtc==13.0.*'
part chromium browser
part rocm from_conda rocm hip-runtime-amd=6.3.3
