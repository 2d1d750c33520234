#!/usr/bin/env bash
# Usage: fetch-toolchain.sh PYTHON FOLDER
# Fetches what the runner's tests need into FOLDER, without root. What is already there is kept.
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

# Writes bin/TOOL-22, which runs PREFIX + TOOL + SUFFIX with those libraries.
wrap_llvm() {
  for tool in "${llvm_tools[@]}"; do
    printf '#!/bin/sh\nLD_LIBRARY_PATH=%q exec %q "$@"\n' "$3" "$1$tool$2" >"$folder/bin/$tool-22"
    chmod +x "$folder/bin/$tool-22"
  done
  for tool in "${llvm_tools[@]}"; do "$folder/bin/$tool-22" --version || { rm "$folder"/bin/*-22; return 1; }; done
}

llvm_from_apt() {
  local root=$folder/llvm
  local apt=(apt-get -o Debug::NoLocking=1 -o "Dir::Cache=$root/cache" -o "Dir::State::Lists=$root/lists")
  mkdir -p "$root/cache/archives/partial" "$root/lists/partial"
  # Fetching these four again keeps the tree whole where the system already has some of them.
  "${apt[@]}" update
  "${apt[@]}" install --yes --download-only --reinstall --no-install-recommends \
    clang-22 lld-22 llvm-22 libclang-common-22-dev || return
  for package in "$root"/cache/archives/*.deb; do dpkg --extract "$package" "$root" || return; done
  rm -rf "$root/cache" "$root/lists"
  wrap_llvm "$root/usr/lib/llvm-22/bin/" "" "$root/usr/lib/llvm-22/lib:$root/usr/lib/$(uname -m)-linux-gnu"
}

llvm() {
  local installed=(clang-22 llvm-objdump-22 llvm-mc-22 ld.lld-22)
  [ "$(command -v "${installed[@]}" | wc -l)" = "${#installed[@]}" ] && return
  command -v apt-get && llvm_from_apt && return
  rm -rf "$folder/llvm"
  from_conda llvm clang=22 lld=22 llvm-tools=22 && wrap_llvm "$folder/llvm/bin/" "" ""
}

part llvm llvm
for line in 6.4 7.2 10.0; do part "hip-python-$line" wheels "hip-python-$line" "hip-python==$line.*"; done
part cuda wheels cuda 'cuda-bindings==13.0.*' 'nvidia-cuda-nvrtc==13.0.*'
part rocm from_conda rocm hip-runtime-amd=6.3.3
