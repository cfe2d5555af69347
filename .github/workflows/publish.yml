# Publishes the site when main changes, and the downloads when a tag such as v2.0.0 is pushed.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      - run: scripts/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
      - if: github.ref_type == 'tag'
        run: scripts/package
      - name: The tag must be the version
        if: github.ref_type == 'tag'
        run: ls "build/packages/hotpotato-${GITHUB_REF_NAME#v}-linux-x86_64.tar.gz"
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: build/packages

  site:
    if: github.ref_type == 'branch'
    needs: build
    runs-on: ubuntu-latest
    concurrency: site
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: downloads
          path: downloads
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --repo "$GITHUB_REPOSITORY" --notes ''
        env:
          GH_TOKEN: ${{ github.token }}
