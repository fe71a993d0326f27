name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python packaging/dev.py build

      - name: Self-test the archive
        if: runner.os == 'Linux'
        run: |
          tar -xf dist/*.tar.xz -C "$RUNNER_TEMP"
          xvfb-run -a "$RUNNER_TEMP/kmeans-gui/kmeans-gui" --self-test

      - name: Self-test the installer and the zip
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = (Get-Item dist/*-setup.exe).FullName
          Start-Process $setup -Wait -ArgumentList "/S", "/D=$env:RUNNER_TEMP\installed"
          $test = Start-Process "$env:RUNNER_TEMP\installed\kmeans-gui.exe" -Wait -PassThru -ArgumentList "--self-test"
          Expand-Archive (Get-Item dist/*.zip).FullName $env:RUNNER_TEMP
          & "$env:RUNNER_TEMP\kmeans-gui\kmeans-gui-cli.exe" --self-test
          if ($LASTEXITCODE -or $test.ExitCode) { exit 1 }

      - name: Self-test the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/K-means.app/Contents/MacOS/kmeans-gui" --self-test

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    # One system's failure does not hold back the others. What failed its self-test is not uploaded.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
