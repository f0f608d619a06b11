package chess

// A checkout links the installed library. A release has its own, and bindings/stamp puts link.release in this file's place.

// #cgo pkg-config: chess
import "C"
