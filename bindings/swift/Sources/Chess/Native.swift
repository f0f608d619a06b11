import CChess

/// A call that the library refused. Nothing was changed.
public struct ChessFailure: Error, Equatable, CustomStringConvertible {
    /// The status, to compare with such as `.illegalMove`.
    public let cause: Status
    public let description: String
    /// For a text that was read, the byte of its UTF-8 where the fault begins.
    public var offset = 0
}

/// Frees a handle when the last value that shares it is gone.
final class Handle: @unchecked Sendable {
    let pointer: OpaquePointer?
    private let free: (OpaquePointer?) -> Void

    init(_ pointer: OpaquePointer?, free: @escaping (OpaquePointer?) -> Void) {
        (self.pointer, self.free) = (pointer, free)
    }

    deinit { free(pointer) }
}

/// What the generated methods share.
enum Native {
    static func check(_ status: ChessStatus) throws {
        if status != CHESS_OK {
            throw ChessFailure(cause: Status(rawValue: status), description: String(cString: chess_status_name(status)))
        }
    }

    static func check(_ status: ChessStatus, _ error: ChessError) throws {
        if status != CHESS_OK {
            let message = text(items(in: error.message, of: CChar.self, count: .max))
            throw ChessFailure(cause: Status(rawValue: status), description: message, offset: Int(clamping: error.offset))
        }
    }

    /// A NUL would cut a text short.
    static func refuseNUL(_ text: String?) throws {
        if text?.utf8.contains(0) == true {
            throw ChessFailure(cause: .invalidArgument, description: "the text has a NUL in it")
        }
    }

    /// Calls a function that fills a buffer, and again if the first guess at its size was short.
    static func filled<T>(
        _ blank: T, _ call: (UnsafeMutablePointer<T>, Int, UnsafeMutablePointer<Int>) -> ChessStatus
    ) -> ([T], ChessStatus) {
        var length = 95
        while true {
            let capacity = length + 1
            var items = [T](repeating: blank, count: capacity)
            let status = call(&items, capacity, &length)
            if status != CHESS_ERR_BUFFER_TOO_SMALL || length < capacity {
                return (status == CHESS_OK ? Array(items[..<length]) : [], status)
            }
        }
    }

    /// It ends at the first NUL, if there is one.
    static func text(_ letters: [CChar]) -> String {
        letters.withUnsafeBytes { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
    }

    /// The first items of an array inside a struct, which Swift imports as a tuple.
    static func items<Tuple, T>(in tuple: Tuple, of _: T.Type, count: Int) -> [T] {
        withUnsafeBytes(of: tuple) { Array($0.bindMemory(to: T.self).prefix(count)) }
    }

    /// Writes as many items as fit into such an array, and says how many.
    static func store<Tuple, T>(_ items: [T], in tuple: inout Tuple) -> Int {
        withUnsafeMutableBytes(of: &tuple) { $0.bindMemory(to: T.self).update(from: items).index }
    }

    static func store<Tuple>(_ text: String, in tuple: inout Tuple) {
        _ = store(Array(text.utf8.prefix(MemoryLayout<Tuple>.size - 1)), in: &tuple)
    }
}
