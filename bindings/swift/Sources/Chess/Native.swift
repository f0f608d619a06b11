import CChess

/// A call that the library refused. Nothing was changed.
public struct ChessFailure: Error, Equatable, CustomStringConvertible {
    /// A `CHESS_ERR_` constant of `chess.h`.
    public let status: Int32
    public let description: String
    /// For a text that was read, the byte of its UTF-8 where the fault begins.
    public var offset = 0

    /// The status's stable name.
    public var name: String { String(cString: chess_status_name(status)) }
}

/// Frees a handle when the last value that shares it is gone.
final class Handle: @unchecked Sendable {
    private let pointer: OpaquePointer?
    private let free: (OpaquePointer?) -> Void

    init(_ pointer: OpaquePointer?, free: @escaping (OpaquePointer?) -> Void) {
        (self.pointer, self.free) = (pointer, free)
    }

    convenience init(free: @escaping (OpaquePointer?) -> Void, _ make: (inout OpaquePointer?) -> ChessStatus) throws {
        self.init(try get(nil, make), free: free)
    }

    deinit { free(pointer) }

    /// The only way to the pointer, so that it cannot be freed during a call.
    func with<T>(_ body: (OpaquePointer?) throws -> T) rethrows -> T {
        try withExtendedLifetime(self) { try body(pointer) }
    }

    func read<T>(_ start: T, _ call: (OpaquePointer?, UnsafeMutablePointer<T>?) -> ChessStatus) throws -> T {
        try with { pointer in try get(start) { call(pointer, &$0) } }
    }

    /// For the calls that fail only on NULL.
    func number(_ call: (OpaquePointer?, UnsafeMutablePointer<Int32>?) -> ChessStatus) -> Int32 {
        (try? read(0, call)) ?? 0
    }

    /// Calls a function that fills a buffer, and again if the first guess at its size was short.
    func copy<T>(_ blank: T, _ call: (OpaquePointer?, UnsafeMutablePointer<T>?, Int, UnsafeMutablePointer<Int>?) -> ChessStatus) throws -> [T] {
        var length = 96
        while true {
            let capacity = length + 1
            var items = [T](repeating: blank, count: capacity)
            let status = with { call($0, &items, capacity, &length) }
            if status != CHESS_ERR_BUFFER_TOO_SMALL {
                try check(status)
                return Array(items[..<length])
            }
        }
    }

    func text(_ call: (OpaquePointer?, UnsafeMutablePointer<CChar>?, Int, UnsafeMutablePointer<Int>?) -> ChessStatus) throws -> String {
        try copy(0, call).withUnsafeBytes { String(decoding: $0, as: UTF8.self) }
    }
}

func check(_ status: ChessStatus) throws {
    if status != CHESS_OK {
        throw ChessFailure(status: status, description: String(cString: chess_status_name(status)))
    }
}

func get<T>(_ start: T, _ call: (inout T) -> ChessStatus) throws -> T {
    var value = start
    try check(call(&value))
    return value
}

func explained<T>(_ start: T, _ call: (inout T, inout ChessError) -> ChessStatus) throws -> T {
    var (value, error) = (start, ChessError())
    if call(&value, &error) != CHESS_OK {
        let message = withUnsafeBytes(of: error.message) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
        throw ChessFailure(status: error.status, description: message, offset: Int(error.offset))
    }
    return value
}

/// A NUL would cut a text short.
func whole(_ text: String) throws -> String {
    if text.utf8.contains(0) {
        throw ChessFailure(status: CHESS_ERR_INVALID_ARGUMENT, description: "the text has a NUL in it")
    }
    return text
}
