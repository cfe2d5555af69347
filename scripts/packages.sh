# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that each job needs, and how to get them. Sourced, not run.
# PACKAGE:COMMAND is satisfied by that command on the PATH, wherever it came from.

product_packages=(
  g++:c++ cmake:cmake ninja-build:ninja esbuild:esbuild
  libboost-dev libexpat1-dev libfmt-dev libgmp-dev libhwy-dev libqrcodegencpp-dev
  libseccomp-dev libutf8proc-dev libzip-dev nlohmann-json3-dev
)
site_packages=(
  cmake:cmake ninja-build:ninja esbuild:esbuild libfmt-dev libutf8proc-dev nlohmann-json3-dev
  clang-19:clang++-19 lld-19:wasm-ld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32
  libclang-rt-19-dev-wasm32 nodejs:node npm:npm
)
test_packages=(
  libgtest-dev libgmock-dev libpugixml-dev nodejs:node npm:npm "chromium:${CHROMIUM:-chromium}"
  bubblewrap:bwrap python3 default-jdk-headless:javac openssl:openssl
)
# Earlier versions of clang-tidy search the system's headers too, and take three times as long.
lint_packages=(
  git:git clang-format-19:clang-format-19 clang-tidy-22:clang-tidy-22 shellcheck:shellcheck
  flake8 mypy
)
clang_packages=(clang-19:clang++-19 libclang-rt-19-dev)

say() { echo "hotpotato: $*" >&2; }

has_command() { command -v "$1" >/dev/null; }

# Prints those of the given packages that are missing. Without dpkg that can only be told of
# commands, and CMake names the missing libraries.
missing_packages() {
  local installed="" entry
  if has_command dpkg-query; then
    installed=$(dpkg-query -W -f '<${db:Status-Status} ${Package}>' "${@%%:*}" 2>/dev/null || true)
  fi
  for entry in "$@"; do
    if [[ $entry == *:* ]]; then
      has_command "${entry#*:}" || echo "${entry%%:*}"
    elif has_command dpkg-query && [[ $installed != *"<installed $entry>"* ]]; then
      echo "$entry"
    fi
  done
}

# Installs those of the packages that this system has. One name that apt does not know would stop it
# installing any. A name that only stands for another package is left out too: on Ubuntu, chromium
# stands for a stub that holds no browser.
apt_install() {
  local as_root=() known=() package
  has_command apt-get || return 1
  if ((EUID != 0)); then
    has_command sudo || return 1
    as_root=(sudo)
  fi
  # An unrelated source that is out of reach must not stop the install.
  "${as_root[@]}" apt-get update -qq || true
  for package in "$@"; do
    if [[ -n $(apt-cache show "$package" 2>/dev/null) ]]; then known+=("$package"); fi
  done
  ((${#known[@]} > 0)) || return 1
  say "installing ${known[*]}"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-remove --no-install-recommends "${known[@]}"
}

# Installs what is missing. If it cannot, it says so and goes on: CMAKE_PREFIX_PATH may have it.
install_packages() {
  local missing
  missing=$(missing_packages "$@")
  [[ -n $missing ]] || return 0
  # shellcheck disable=SC2086 # One package a word.
  apt_install $missing </dev/null >&2 || true
  missing=$(missing_packages "$@")
  [[ -n $missing ]] || return 0
  say "could not install: ${missing//$'\n'/ }. Install these (the names are Debian's)," \
    "or point CMAKE_PREFIX_PATH at your own libraries, and CHROMIUM at your own browser."
}

# The packages of the Check page, the browser tests and the linters, in node_modules/.
install_node_packages() {
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    npm ci --no-audit --no-fund </dev/null >&2
  fi
}
