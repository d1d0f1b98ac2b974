#!/usr/bin/env bash
# Builds the packages for this machine, or for a Rust target, into target/dist/.
# Usage: dist/package.sh [TARGET [FOLDER]]    FOLDER holds programs that are built already.
# CULICA_HOMEPAGE is the address that the AppStream data gives as the homepage.
set -euo pipefail
umask 022

built=${2:+$(cd "$2" && pwd)}
cd "$(dirname "$0")/.."
target=${1:-$(rustc -vV | sed -n 's/^host: //p')}
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
name=culica-$version-$target
build=${CARGO_TARGET_DIR:-target}
mkdir -p "$build/dist"
out=$(cd "$build/dist" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
generated=$work/generated
stage=$work/$name

# put FILE... FOLDER
put() {
    mkdir -p "${@: -1}"
    cp "$@"
}

# fill TEMPLATE FILE
fill() {
    mkdir -p "$(dirname "$2")"
    local homepage='/@HOMEPAGE@/d'
    if [ -n "${CULICA_HOMEPAGE:-}" ]; then homepage="s|@HOMEPAGE@|$CULICA_HOMEPAGE|"; fi
    sed "s/@VERSION@/$version/; s/@DATE@/$(git log -1 --format=%cs)/; $homepage" "$1" >"$2"
}

# made PACKAGE
made() {
    if [ "$(wc -c <"$1")" -gt 45000000 ]; then echo "$1 is larger than 45 MB." >&2 && exit 1; fi
    echo "$1"
}

put_documents() {
    put -R README.md docs LICENSE-APACHE LICENSE-MIT "$generated/THIRD-PARTY-LICENSES.txt" "$1"
    find "$1/docs" -name '*.sh' -delete
}

# The folders under a prefix such as /usr/local.
put_unix_documents() {
    put "$generated"/man/*.1 "$1/share/man/man1"
    gzip -9n "$1"/share/man/man1/*
    put "$generated"/completions/*.fish "$1/share/fish/vendor_completions.d"
    put "$generated"/completions/_culica{,-cli} "$1/share/zsh/site-functions"
    mkdir -p "$1/share/bash-completion/completions"
    for program in culica culica-cli; do
        cp "$generated/completions/$program.bash" "$1/share/bash-completion/completions/$program"
    done
    put_documents "$1/share/doc/culica"
}

make_zip() {
    rm -f "$out/$name.zip"
    if command -v zip >/dev/null; then
        (cd "$work" && zip -qr9 "$out/$name.zip" "$name")
    else
        (cd "$work" && 7z a -bso0 "$out/$name.zip" "$name")
    fi
    made "$out/$name.zip"
}

package_linux() {
    local icons=$stage/share/icons/hicolor
    put "$built"/culica{,-cli} "$stage/bin"
    put_unix_documents "$stage"
    put dist/linux/culica.desktop "$stage/share/applications"
    put dist/linux/culica.xml "$stage/share/mime/packages"
    fill dist/linux/metainfo.xml "$stage/share/metainfo/unofficial.culica.culica.metainfo.xml"
    for icon in "$generated"/icons/*.png; do
        mkdir -p "$icons/$(basename "$icon" .png)/apps"
        cp "$icon" "$icons/$(basename "$icon" .png)/apps/culica.png"
    done
    mkdir -p "$icons/scalable/apps"
    cp assets/icon.svg "$icons/scalable/apps/culica.svg"
    tar -C "$work" --owner=0 --group=0 -czf "$out/$name.tar.gz" "$name"
    made "$out/$name.tar.gz"
    if [ -n "${1:-}" ] || ! command -v dpkg-shlibdeps >/dev/null; then
        echo "No .deb: it is made only with no TARGET, and needs dpkg-dev." >&2
    else
        package_debian
    fi
}

package_debian() {
    local root=$work/debian/culica architecture maintainer linked
    local documents=$root/usr/share/doc/culica
    architecture=$(dpkg --print-architecture)
    maintainer=$(git log -1 --format='%an <%ae>')
    mkdir -p "$root/DEBIAN"
    cp -R "$stage" "$root/usr"
    mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions"
    cat dist/linux/copyright LICENSE-MIT >"$documents/copyright"
    rm "$documents"/LICENSE-{APACHE,MIT}
    printf 'culica (%s) unstable; urgency=medium\n\n  * Culica %s.\n\n -- %s  %s\n' \
        "$version" "$version" "$maintainer" "$(git log -1 --format=%cD)" | gzip -9n >"$documents/changelog.gz"
    # dpkg-shlibdeps wants this file to be there, and nothing of it.
    touch "$work/debian/control"
    linked=$(cd "$work" && dpkg-shlibdeps -O "$root"/usr/bin/*)
    {
        echo "Package: culica"
        echo "Version: $version"
        echo "Architecture: $architecture"
        echo "Maintainer: $maintainer"
        echo "Installed-Size: $(du -sk "$root/usr" | cut -f1)"
        sed "/^#/d; s/@LINKED@/${linked#*=}/" dist/linux/control
    } >"$root/DEBIAN/control"
    (cd "$root" && find usr -type f -exec md5sum {} + | sort -k2) >"$root/DEBIAN/md5sums"
    dpkg-deb --root-owner-group -Zxz --build "$root" "$out/culica_${version}_$architecture.deb" >/dev/null
    made "$out/culica_${version}_$architecture.deb"
}

package_windows() {
    put "$built"/culica{,-cli}.exe "$stage"
    cargo run --locked --package culica-exe-icon --example exe-icon -- "$generated/icons/culica.ico" "$stage/culica.exe"
    put "$generated"/completions/*.ps1 "$stage/completions"
    put_documents "$stage"
    make_zip
}

package_macos() {
    local contents=$stage/Culica.app/Contents
    put "$built"/culica{,-cli} "$contents/MacOS"
    put "$generated/icons/culica.icns" "$contents/Resources"
    put_unix_documents "$contents/Resources"
    fill dist/macos/Info.plist "$contents/Info.plist"
    if command -v codesign >/dev/null; then
        # Signed by nobody, but sealed: macOS calls a downloaded bundle with no seal damaged.
        codesign --force --deep --sign - "$stage/Culica.app"
    fi
    make_zip
}

case $target in
*-linux-*) platform=linux ;;
*-windows-*) platform=windows ;;
*-apple-darwin) platform=macos ;;
*) sed -n 's/^# Usage/Usage/p' dist/package.sh >&2 && exit 2 ;;
esac

# Otherwise the program needs Visual C++'s run-time library beside it.
export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS=-Ctarget-feature=+crt-static

# The generator is built as the programs were, so that it shares their work.
profile=release
if [ -z "$built" ]; then
    profile=packaging
    cargo build --locked --profile $profile ${1:+--target "$1"}
    built=$build/${1:+$1/}packaging
fi
cargo run --locked --profile $profile --package culica-dist --example generate -- "$target" "$generated"
"package_$platform" "${1:-}"
