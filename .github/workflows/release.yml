# Builds each installer on its own system, installs it, and runs the self-test on what was installed.
# docs/installers.md lists the secrets. Without them, the installers are unsigned.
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

env:
  ADDRESSES: >-
    --updates ${{ github.server_url }}/${{ github.repository }}/releases/latest/download/latest.json
    --page ${{ github.server_url }}/${{ github.repository }}/releases/latest
  SELF_TEST_MODEL: smollm2-135m

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-2022 }
          - { system: linux, runner: ubuntu-22.04 }
          - { system: macos, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none

      - name: Build for Windows
        if: matrix.system == 'windows'
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        shell: pwsh
        run: |
          $options = $env:ADDRESSES -split ' '
          if ($env:CERTIFICATE) {
            $file = "$env:RUNNER_TEMP\certificate.pfx"
            [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
            $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
            $key = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password
            Remove-Item $file
            $tool = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe" | Select-Object -Last 1
            $env:PATH = "$($tool.DirectoryName);$env:PATH"
            $options += '--sign', "signtool sign /sha1 $($key.Thumbprint) /fd sha256 /td sha256 /tr http://timestamp.digicert.com"
          }
          python packaging/start.py installer windows @options
      - name: Install and self-test on Windows
        if: matrix.system == 'windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist\*-setup.exe) /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          & "$env:LOCALAPPDATA\Programs\Hearthside\hearthside.com" doctor --self-test --model $env:SELF_TEST_MODEL

      - name: Build for Linux
        if: matrix.system == 'linux'
        run: |
          read -ra options <<< "$ADDRESSES"
          python packaging/start.py installer linux "${options[@]}"
      - name: Install and self-test on Linux
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb ./dist/hearthside_*.deb
          xvfb-run hearthside doctor --self-test --model "$SELF_TEST_MODEL"
          tar -xf dist/*.tar.xz -C "$RUNNER_TEMP"
          "$RUNNER_TEMP/hearthside/hearthside" doctor --self-test --model "$SELF_TEST_MODEL"

      - name: Build for macOS
        if: matrix.system == 'macos'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          read -ra options <<< "$ADDRESSES"
          if [ -n "$CERTIFICATE" ]; then
            keychain="$RUNNER_TEMP/signing.keychain-db" key="$(uuidgen)"
            security create-keychain -p "$key" "$keychain"
            security set-keychain-settings -t 7200 "$keychain"
            security unlock-keychain -p "$key" "$keychain"
            security list-keychains -d user -s "$keychain" login.keychain-db
            base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
            security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
            rm "$RUNNER_TEMP/certificate.p12"
            security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" > /dev/null
            options+=(--sign "Developer ID Application")
            if [ -n "$APPLE_ID" ]; then
              xcrun notarytool store-credentials notary \
                --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
              options+=(--notarize notary)
            fi
          fi
          python packaging/start.py installer macos "${options[@]}"
      - name: Install and self-test on macOS
        if: matrix.system == 'macos'
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          ditto "$RUNNER_TEMP/image/Hearthside.app" /Applications/Hearthside.app
          # A runner's virtual GPU lacks what Metal's kernels need.
          /Applications/Hearthside.app/Contents/MacOS/Hearthside doctor --self-test --model "$SELF_TEST_MODEL" --device cpu

      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: built
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          mkdir dist
          for folder in built/*; do
            (cd "$folder" && sha256sum --check SHA256SUMS)
            cp "$folder"/* dist/
          done
          test "v$(jq -r .version dist/latest.json)" = "$GITHUB_REF_NAME"
          sort --unique --key=2 built/*/SHA256SUMS > dist/SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes dist/*
