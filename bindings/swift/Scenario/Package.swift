// swift-tools-version:5.9
// A user's package. .ci/platforms fills in where libchess is, and which release.
import PackageDescription

let package = Package(
    name: "Scenario",
    platforms: [.macOS(.v10_15)],
    dependencies: [.package(url: "URL", from: "VERSION")],
    targets: [.executableTarget(name: "Scenario", dependencies: [.product(name: "Chess", package: "libchess")], path: "Sources")]
)
