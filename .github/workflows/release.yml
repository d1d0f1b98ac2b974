# Builds the packages of every platform. For a tag such as v1.2.3, it attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the glibc that it was built with, and a container keeps an old one longer than a runner does.
          - { name: linux, os: ubuntu-latest, container: "ubuntu:22.04" }
          - { name: windows, os: windows-latest }
          - { name: macos-arm, os: macos-latest }
          # The macOS runner has Apple silicon, so this one is cross-built and not tested.
          - { name: macos-intel, os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      CULICA_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      CROSS_TARGET: ${{ matrix.target }}
    steps:
      - name: Install what the container lacks
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends build-essential ca-certificates curl dpkg-dev git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          curl --proto '=https' --silent --show-error --fail https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - if: matrix.target
        run: rustup target add "$CROSS_TARGET"
      - if: ${{ !matrix.target }}
        run: cargo test --locked
      - run: dist/package.sh ${CROSS_TARGET:+"$CROSS_TARGET"}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: target/dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum -- culica* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes culica* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
