# shellcheck shell=bash
# Builds the engine for browsers into build/browser, for ./run publish and .ci/site. After setup.sh.
# shellcheck disable=SC2154 # root and build are setup.sh's

# It takes 2 GB, so every checkout shares one.
find_emscripten() {
  command -v emcmake >/dev/null && return
  if ! command -v micromamba >/dev/null; then
    echo "Publishing needs Emscripten 4 or later on PATH, or micromamba, which installs it" >&2
    return 1
  fi
  local tools=${XDG_CACHE_HOME:-$HOME/.cache}/goblinpress package
  # That Emscripten brings a Binaryen too old for it.
  for package in emscripten=4.0.9 binaryen=121; do
    [ -e "$tools/${package/=/-}/installed" ] && continue
    echo "Installing $package in $tools" >&2
    rm -rf "${tools:?}/${package/=/-}"
    quietly micromamba create --yes --prefix "$tools/${package/=/-}" --channel conda-forge "$package"
    touch "$tools/${package/=/-}/installed"
  done
  export PATH=$tools/emscripten-4.0.9/bin:$PATH EM_BINARYEN_ROOT=$tools/binaryen-121
}

# OWN_FOLDER_OF_EMSCRIPTEN
licences() {
  local file libraries=$1/system/lib
  echo "This site is made with Goblinpress. It holds the works below, each under its own licence."
  echo "A game's own tables and pictures are its makers'."
  for file in LICENSE fonts/OFL-*.txt \
    node_modules/{bidi-js,fflate,harfbuzzjs,linebreak,unicode-trie}/LICENSE* "$1/LICENSE" \
    "$libraries"/{libcxx/LICENSE.TXT,libc/musl/COPYRIGHT} \
    /usr/share/doc/{libboost-dev,libcereal-dev,libfast-float-dev,libfmt-dev,libharfbuzz-dev,libstb-dev,libtomlplusplus-dev,libutf8proc-dev,nlohmann-json3-dev}/copyright; do
    printf '\n\n======== %s\n\n' "$(sed -E 's,^LICENSE$,Goblinpress,; s,.*/([^/]+)/[^/]+$,\1,' <<<"$file")"
    cat "$file"
  done
}

build_browser_engine() (
  cd "$root" || exit
  install_missing "${build_packages[@]}" libboost-dev libfast-float-dev libstb-dev
  install_node_packages
  find_emscripten
  local work=$root/build-browser out=$build/browser
  if [ ! -e "$work/build.ninja" ]; then
    echo "Building the engine for browsers; the first time takes several minutes" >&2
    quietly emcmake cmake -S src/browser -B "$work" -G Ninja
  fi
  quietly cmake --build "$work" --parallel "$(getconf _NPROCESSORS_ONLN)"
  rm -rf "$out"
  mkdir -p "$out/engine"
  cp src/browser/{transport,offline}.js "$out"
  cp "$work/engine.wasm" node_modules/harfbuzzjs/dist/*.wasm "$out/engine"
  quietly node_modules/.bin/esbuild src/browser/worker.js --bundle --minify --format=esm \
    "--alias:engine=$work/engine.js" --external:module "--outfile=$out/engine/worker.js"
  licences "$(em-config EMSCRIPTEN_ROOT)" >"$out/licences.txt"
)
