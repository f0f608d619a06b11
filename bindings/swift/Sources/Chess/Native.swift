import CChess
import Foundation

/// A call that the library refused. Nothing was changed.
public struct ChessFailure: LocalizedError, Equatable, CustomStringConvertible {
    /// The status, to compare with such as `.illegalMove`.
    public let cause: Status
    public let description: String
    /// For a text that was read, the byte of its UTF-8 where the fault begins.
    public var offset = 0

    public var errorDescription: String? { description }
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
    /// `arguments` are those that may be at fault, or the cause in words, and `why` is the rule that a move breaks.
    static func check(
        _ status: ChessStatus, _ arguments: @autoclosure () -> String = "", why: @autoclosure () throws -> String = ""
    ) throws {
        if status == CHESS_OK { return }
        if status == CHESS_ERR_CANCELLED { throw CancellationError() }
        let cause = Status(rawValue: status)
        let reason = cause == .illegalMove || cause == .promotionRequired ? try why() : ""
        throw reason.isEmpty ? failure(cause, arguments()) : ChessFailure(cause: cause, description: reason)
    }

    /// For a call that fails only for a constant that the library does not have.
    static func require(_ status: ChessStatus, _ arguments: @autoclosure () -> String = "") {
        precondition(status == CHESS_OK, failure(Status(rawValue: status), arguments()).description)
    }

    private static func failure(_ cause: Status, _ arguments: String) -> ChessFailure {
        let words = cause.description.replacingOccurrences(of: "_", with: " ")
        return ChessFailure(cause: cause, description: arguments.isEmpty ? words : "\(words): \(arguments)")
    }

    static func check(_ status: ChessStatus, _ error: ChessError) throws {
        if status != CHESS_OK {
            let message = text(items(in: error.message, of: CChar.self, count: .max))
            throw ChessFailure(cause: Status(rawValue: status), description: message, offset: Int(clamping: error.offset))
        }
    }

    /// A NUL would cut a text short.
    static func refuseNUL(_ text: String?, _ name: String) throws {
        if text?.utf8.contains(0) == true {
            throw ChessFailure(cause: .invalidArgument, description: "\(name) has a NUL in it")
        }
    }

    /// It refuses NaN too.
    static func refuseNegative<T: Numeric & Comparable>(_ value: T, _ name: String) throws {
        guard value >= 0 else { throw failure(.invalidArgument, "\(name) = \(value)") }
    }

    static func refuse(_ value: Int, _ name: String, outside range: ClosedRange<Int>) throws {
        guard range.contains(value) else {
            throw failure(.invalidArgument, "\(name) = \(value), outside \(range.lowerBound) to \(range.upperBound)")
        }
    }

    /// A short time must not become 0, which is no limit.
    static func milliseconds(_ seconds: TimeInterval) -> UInt64 {
        seconds > 0 ? max(UInt64(exactly: (seconds * 1000).rounded()) ?? .max, 1) : 0
    }

    static func decodeName<T: LosslessStringConvertible>(from decoder: Decoder) throws -> T {
        let name = try String(from: decoder)
        guard let value = T(name) else {
            throw DecodingError.dataCorrupted(.init(codingPath: decoder.codingPath, debugDescription: "\(name) is no \(T.self)"))
        }
        return value
    }

    static func bytes<T: FixedWidthInteger>(_ items: [T]) -> [UInt8] { items.withUnsafeBytes(Array.init) }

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
