// swift-tools-version:5.9
import PackageDescription

let package = Package(
    name: "Chess",
    platforms: [.macOS(.v10_15), .iOS(.v13)],
    products: [.library(name: "Chess", targets: ["Chess"])],
    targets: [
        .systemLibrary(name: "CChess", pkgConfig: "chess"),
        .target(name: "Chess", dependencies: ["CChess"], resources: [.copy("PrivacyInfo.xcprivacy")]),
        .executableTarget(name: "Example", dependencies: ["Chess"]),
        .testTarget(name: "ChessTests", dependencies: ["Chess"]),
    ]
)
