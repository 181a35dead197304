// scripts/apk reads the identifier and the SDK levels from this file.

plugins {
    id("com.android.application") version "8.11.1"
}

val repository: File = rootDir.parentFile.parentFile
val crateVersion = repository.resolve("Cargo.toml").readLines()
    .first { it.startsWith("version = ") }
    .split('"')[1]
val keystore: String? = System.getenv("SPARKRINK_KEYSTORE")
val ndkHome: File? = System.getenv("NDK_HOME")?.let { File(it) }

// The flavours that cargo-mobile2 asks for, each with its Android ABI and its Rust architecture.
// x86_64 is for emulators.
val flavours = mapOf(
    "universal" to Pair("arm64-v8a", "aarch64"),
    "arm64" to Pair("arm64-v8a", "aarch64"),
    "x86_64" to Pair("x86_64", "x86_64"),
)

android {
    namespace = "games.sparkrink.app"
    compileSdk = 36

    // Gradle strips the library as it packages it, but only if it has an NDK of the version named.
    if (ndkHome != null) {
        ndkPath = ndkHome.path
        ndkVersion = ndkHome.resolve("source.properties").readLines()
            .first { it.startsWith("Pkg.Revision") }
            .substringAfter('=')
            .trim()
    }

    defaultConfig {
        applicationId = "games.sparkrink.app"
        minSdk = 30
        targetSdk = 36
        versionName = crateVersion
        versionCode = crateVersion.split('.', '-', '+').take(3).fold(0) { code, part -> code * 100 + part.toInt() }
    }

    // `cargo mobile init` links assets/ here, but the library already holds all of it.
    sourceSets.getByName("main").assets.setSrcDirs(emptyList<String>())

    flavorDimensions += "abi"
    flavours.forEach { (flavour, target) ->
        productFlavors.create(flavour) {
            dimension = "abi"
            ndk.abiFilters += target.first
        }
    }

    // Without a key of your own, a release is signed with the debug key, which no store accepts.
    val releaseKey = if (keystore == null) signingConfigs.getByName("debug") else signingConfigs.create("release") {
        storeFile = repository.resolve(keystore)
        storePassword = System.getenv("SPARKRINK_KEYSTORE_PASSWORD")
        keyAlias = System.getenv("SPARKRINK_KEY_ALIAS")
        keyPassword = storePassword
    }
    buildTypes.getByName("release") {
        signingConfig = releaseKey
        // A bundle carries the symbols to Google Play, which names the functions in crash reports.
        ndk.debugSymbolLevel = "SYMBOL_TABLE"
    }
}

flavours.forEach { (flavour, target) ->
    listOf("Debug", "Release").forEach { profile ->
        val variant = flavour.replaceFirstChar { it.uppercase() } + profile
        val triple = "${target.second}-linux-android"
        val options = if (profile == "Release") listOf("--release") else emptyList()
        val built = repository.resolve("target/$triple/${profile.lowercase()}/libsparkrink.so")
        val packaged = file("src/main/jniLibs/${target.first}/libsparkrink.so")
        // Naming one crate type keeps link-time optimisation, which `cargo android build` drops for
        // the sake of the rlib. The linker is the one that `cargo mobile init` left in .cargo/.
        val buildRust = tasks.register<Exec>("buildRust$variant") {
            workingDir = repository
            commandLine(
                listOf("cargo", "rustc", "--locked", "--target", triple, "--target-dir", "target") + options +
                    listOf("--lib", "--crate-type", "cdylib", "--", "-Cstrip=none", "-Clink-arg=-Wl,--build-id=sha1")
            )
            doLast { built.copyTo(packaged, overwrite = true) }
        }
        tasks.matching { it.name == "merge${variant}JniLibFolders" }.configureEach {
            dependsOn(buildRust)
        }
    }
}
