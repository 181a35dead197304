# Builds both apps the official way, with the real SDKs. Checked with actionlint, but never run.
name: Apps

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  CARGO_MOBILE2: cargo-mobile2@0.22.5

jobs:
  android:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: "8.14"
      - name: Set up cargo-mobile2
        run: |
          echo "NDK_HOME=$ANDROID_NDK_HOME" >>"$GITHUB_ENV"
          cargo install --locked "$CARGO_MOBILE2"
      - name: Take the signing key from the repository's secrets, if there is one
        env:
          KEYSTORE_BASE64: ${{ secrets.SPARKRINK_KEYSTORE_BASE64 }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            base64 -d <<<"$KEYSTORE_BASE64" >"$RUNNER_TEMP/release.p12"
            echo "SPARKRINK_KEYSTORE=$RUNNER_TEMP/release.p12" >>"$GITHUB_ENV"
          fi
      - run: cargo mobile init --non-interactive --skip-dev-tools
      - run: git diff --exit-code
      - run: cargo android aab build --release aarch64
        env:
          SPARKRINK_KEYSTORE_PASSWORD: ${{ secrets.SPARKRINK_KEYSTORE_PASSWORD }}
          SPARKRINK_KEY_ALIAS: ${{ secrets.SPARKRINK_KEY_ALIAS }}
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: gen/android/app/build/outputs/bundle/*/*.aab

  apple:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: brew install xcodegen cocoapods libimobiledevice
      - run: cargo install --locked "$CARGO_MOBILE2"
      - run: cargo mobile init --non-interactive --skip-dev-tools
      - run: git diff --exit-code
      - name: Build the iPhone app, unsigned
        run: >
          xcodebuild -project gen/apple/sparkrink.xcodeproj -scheme sparkrink_iOS -configuration release
          -destination generic/platform=iOS CODE_SIGNING_ALLOWED=NO build
      - name: Build the desktop game
        run: cargo build --locked
