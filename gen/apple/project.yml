# XcodeGen turns this into sparkrink.xcodeproj; `cargo mobile init` runs it.
name: sparkrink
options:
  deploymentTarget:
    iOS: "15.0"
# cargo-mobile2 names the configurations after Cargo's folders.
configs:
  debug: debug
  release: release
configFiles:
  debug: Signing.xcconfig
  release: Signing.xcconfig
targets:
  sparkrink_iOS:
    type: application
    platform: iOS
    # Only main.mm: the Rust library is copied into Sources too.
    sources:
      - Sources/sparkrink
      - Assets.xcassets
      - path: PrivacyInfo.xcprivacy
        buildPhase: resources
    scheme: {}
    settings:
      base:
        PRODUCT_NAME: Sparkrink
        PRODUCT_BUNDLE_IDENTIFIER: games.sparkrink.app
        MARKETING_VERSION: 0.1.0
        CURRENT_PROJECT_VERSION: 0.1.0
        INFOPLIST_FILE: Info.plist
        ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
        TARGETED_DEVICE_FAMILY: "1,2"
        ARCHS: arm64
        ENABLE_USER_SCRIPT_SANDBOXING: NO
        # cargo-mobile2 expects a definition in every configuration.
        GCC_PREPROCESSOR_DEFINITIONS: $(inherited) SPARKRINK=1
        RUST_TARGET: aarch64-apple-ios
        RUST_TARGET[sdk=iphonesimulator*]: aarch64-apple-ios-sim
        LIBRARY_SEARCH_PATHS: $(inherited) "$(PROJECT_DIR)/Sources/$(RUST_TARGET)/$(CONFIGURATION)"
        OTHER_LDFLAGS: $(inherited) -lsparkrink
    # scripts/ios-library checks this list against what the library needs.
    dependencies:
      - sdk: AVFAudio.framework
      - sdk: AudioToolbox.framework
      - sdk: CoreAudio.framework
      - sdk: CoreFoundation.framework
      - sdk: CoreGraphics.framework
      - sdk: Foundation.framework
      - sdk: Metal.framework
      - sdk: QuartzCore.framework
      - sdk: UIKit.framework
      - sdk: libiconv.tbd
      - sdk: libobjc.tbd
    preBuildScripts:
      - name: Build the Rust library
        basedOnDependencyAnalysis: false
        outputFiles:
          - $(PROJECT_DIR)/Sources/$(RUST_TARGET)/$(CONFIGURATION)/libsparkrink.a
        script: |
          PATH="$PATH:$HOME/.cargo/bin"
          cargo-apple xcode-script --platform "$PLATFORM_DISPLAY_NAME" --sdk-root "$SDKROOT" \
            --framework-search-paths "$FRAMEWORK_SEARCH_PATHS" --header-search-paths "$HEADER_SEARCH_PATHS" \
            --gcc-preprocessor-definitions "$GCC_PREPROCESSOR_DEFINITIONS" --configuration "$CONFIGURATION" $ARCHS
