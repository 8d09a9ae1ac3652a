# shellcheck shell=bash
# Shared by ./run, ./check and the scripts here. All that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build

build_packages=(g++ cmake ninja-build pkgconf libcairo2-dev libcereal-dev libcli11-dev libcpp-httplib-dev libcsv-dev
  libdeflate-dev libfmt-dev libfribidi-dev libharfbuzz-dev libhpdf-dev
  libisal-dev libjpeg-dev libmd4c-dev libmd4c-html0-dev libmimalloc-dev libpng-dev libpugixml-dev
  libtomlplusplus-dev libunibreak-dev libutf8proc-dev nlohmann-json3-dev)

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_missing() {
  if ! command -v apt-get >/dev/null; then
    [ -e "$build/goblinpress" ] ||
      echo "There is no apt here. If the build fails, install what Debian calls: $*" >&2
    return
  fi
  local installed package missing=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) || true
  for package in "$@"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing ${missing[*]}" >&2
  # One unreachable source fails the update, yet the packages may well come from another.
  as_root apt-get update -qq >&2 || true
  quietly as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# For the web page's tests and linters. The program itself needs none of them.
install_browser_tools() {
  command -v "${CHROMIUM:-chromium}" >/dev/null || install_missing chromium
  install_node_packages
}

install_node_packages() {
  command -v npm >/dev/null || install_missing nodejs npm
  [ "$root/node_modules/.package-lock.json" -nt "$root/package-lock.json" ] && return
  echo "Installing the packages in package.json" >&2
  (cd "$root" && quietly npm ci)
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) || {
    echo "$output" >&2
    return 1
  }
}

configure() {
  local generator=()
  [ -e "$build/CMakeCache.txt" ] || ! command -v ninja >/dev/null || generator=(-G Ninja)
  quietly cmake -S "$root" -B "$build" "${generator[@]}" "$@"
}

# The tests' libraries are needed only once ./check has asked for them.
build_program() {
  install_missing "${build_packages[@]}"
  [ -e "$build/goblinpress" ] || echo "Building Goblinpress; the first time takes a minute or two" >&2
  [ -e "$build/build.ninja" ] || [ -e "$build/Makefile" ] || configure -DBUILD_TESTING=OFF
  quietly cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target goblinpress
}
