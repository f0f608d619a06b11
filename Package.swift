// swift-tools-version:5.9
// SwiftPM finds a package by its git URL only at the root. The wrapper and its tests are in bindings/swift.
import PackageDescription

// bindings/stamp sets these in a release.
let frameworkURL = ""
let frameworkChecksum = ""

var library = Target.systemLibrary(name: "CChess", path: "bindings/swift/Sources/CChess", pkgConfig: "chess")
#if os(macOS)
    if !frameworkURL.isEmpty { library = .binaryTarget(name: "CChess", url: frameworkURL, checksum: frameworkChecksum) }
#endif

let package = Package(
    name: "Chess",
    platforms: [.macOS(.v10_15), .iOS(.v13)],
    products: [.library(name: "Chess", targets: ["Chess"])],
    targets: [
        library,
        .target(
            name: "Chess", dependencies: ["CChess"], path: "bindings/swift/Sources/Chess",
            resources: [.copy("PrivacyInfo.xcprivacy")]),
    ]
)
