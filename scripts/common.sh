# shellcheck shell=bash disable=SC2034
# Shared by the other scripts: the packages, installing them, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

version_1=5a837e2

toolchain=$(realpath -m "$root/build/toolchain")
emscripten_version=4.0.9
emscripten=$toolchain/emscripten/lib/emscripten-$emscripten_version

build_packages=(g++ cmake git ninja-build pkg-config libcli11-dev libfmt-dev libutf8proc-dev
  libxxhash-dev libyaml-cpp-dev libzstd-dev nlohmann-json3-dev)
viewer_packages=(fonts-dejavu-core fonts-noto-color-emoji libegl-dev libegl-mesa0 libfontconfig-dev libfreetype-dev
  libgif-dev libgl-dev libgl1-mesa-dri libglfw3-dev libglx-mesa0 libharfbuzz-dev libimgui-dev libopengl-dev libstb-dev)
test_packages=("${viewer_packages[@]}" xauth xdotool xvfb
  chromium dpkg-dev file fish jq zsh libbenchmark-dev libgmock-dev libgtest-dev librandom123-dev libxml2-utils openmpi-bin
  python3-jsonschema python3-yaml strace time)
clang_packages=(clang-19 libclang-rt-19-dev llvm-19)
# clang-tidy 22 passes over system headers, which makes it three times as quick as 19. Debian 12 has it in bookworm-security.
lint_packages=(clang-format-19 clang-tidy-22 flake8 git mypy shellcheck)

sanitized_flags="-D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all"

# Installs whichever of the named Debian packages are missing. Elsewhere, it only names them.
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [[ -e $root/build/spar ]] || echo "This is not Debian, so install the equivalents of: $*" >&2
    return
  fi
  local missing=() package
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0

  local as_root=()
  if [[ $(id -u) != 0 ]]; then
    if ! command -v sudo >/dev/null; then
      echo "As root, run: apt-get install ${missing[*]}" >&2
      return 2
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Node.js from elsewhere than Debian brings its own npm, which conflicts with Debian's.
install_node() {
  command -v npm >/dev/null || install_packages nodejs npm
}

# conda_environment FOLDER PACKAGE... Installs them from conda-forge, unless that has been done.
conda_environment() {
  [[ ! -e $1/complete ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba on the PATH. Its manual says how to install it: https://mamba.readthedocs.io" >&2
    return 2
  fi
  echo "Installing ${*:2}" >&2
  micromamba create --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
  touch "$1/complete"
}

# Installs the packages of js/ as its lock file has them, and compiles it.
build_js() {
  install_node
  [[ $root/js/node_modules/.package-lock.json -nt $root/js/package-lock.json ]] ||
    npm ci --prefix "$root/js" --ignore-scripts --no-audit --no-fund >&2
  npm run --prefix "$root/js" --silent prepare
}

# configure FOLDER [CMAKE OPTION...]
configure() {
  local folder=$1 generator=(-G Ninja)
  shift
  [[ ! -e $folder/CMakeCache.txt ]] || generator=()
  cmake -S "$root" -B "$folder" "${generator[@]}" "$@" >/dev/null
}

# configure_wasm FOLDER [CMAKE OPTION...]
configure_wasm() {
  install_packages cmake ninja-build python3
  conda_environment "$toolchain/emscripten" "emscripten=$emscripten_version"
  "$root/scripts/library-sources"
  configure "$1" -Wno-dev -DSPAR_LIBRARY_SOURCES="$toolchain/sources" "${@:2}" \
    -DCMAKE_TOOLCHAIN_FILE="$emscripten/cmake/Modules/Platform/Emscripten.cmake"
}

# build FOLDER [TARGET...]. Progress goes to standard error, and only if there is work to do.
build() {
  local folder=$1 targets=("${@:2}")
  cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${targets[@]:-all}" |
    { grep --line-buffered -vE 'no work to do|Re-checking globbed' >&2 || true; }
}

# build_release COMMIT. Builds spar as it was then, and prints its folder.
build_release() {
  local commit folder
  install_packages "${build_packages[@]}"
  commit=$(git -C "$root" rev-parse --short "$1^{commit}") || return
  folder=$root/build/release-$commit
  if [[ ! -x $folder/build/spar ]]; then
    mkdir -p "$folder"
    git -C "$root" archive "$commit" | tar -x -C "$folder"
    cmake -S "$folder" -B "$folder/build" -G Ninja >/dev/null
    build "$folder/build" spar || return
  fi
  echo "$folder"
}

# configure_sanitized FOLDER FLAGS [CMAKE OPTION...]. A checked build by clang, with libstdc++'s own checks, and the address
# and undefined-behaviour sanitizers.
configure_sanitized() {
  install_packages "${build_packages[@]}" "${test_packages[@]}" "${clang_packages[@]}"
  build_js
  configure "$1" -DSPAR_BUILD_TESTS=ON -DSPAR_CHECKED=ON -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS="$sanitized_flags $2" "${@:3}"
}
