// Descriptions of C's values, by which they are converted. A struct comes in as an object with its fields, and goes
// out as a Dictionary.
#pragma once

#include <chess.h>

#include <list>

#include "variant.hpp"

struct Field;

struct Type {
    enum Kind { Signed, Unsigned, Bits, Bool, Letter, Struct } kind;
    size_t size;
    // Whether a struct starts with its size.
    bool is_sized = false;
    ChessStatus (*init)(void *) = nullptr;
    std::vector<Field> fields = {};
};

struct Field {
    const char *name;
    // Of each item, in a list.
    const Type *type;
    size_t offset;
    // Of an array that lies in the struct. A list with a count and no capacity is a pointer.
    size_t capacity = 0;
    const Type *count_type = nullptr;
    size_t count_offset = 0;
};

// Memory that is zeroed, and aligned for any of the library's types.
using Block = std::vector<uint64_t>;
Block block_of(size_t bytes);

// Sets a struct's size and its defaults.
void prepare(const Type &type, void *value);

Variant to_godot(const Type &type, const void *value);
// Letters make a String, and bytes are not among the types.
Variant list_to_godot(const Type &type, const void *items, size_t count);

// Copies Godot's values to memory that lasts as long as it does. The first value that does not fit leaves a fault.
class Reader {
public:
    ChessStatus status = CHESS_OK;
    std::string fault;

    void refuse(ChessStatus cause, const std::string &name, const std::string &what);
    // Whether a value has this type. It is refused if not.
    bool expect(const Variant &value, GDExtensionVariantType type, const std::string &name, const char *noun);
    // 0 passes too, since it stands for none.
    void expect_within(const char *name, uint32_t value, uint32_t least, uint32_t most);
    Variant member(const Variant &object, const std::string &name, const char *member);

    void *allocate(size_t bytes) { return blocks.emplace_back(block_of(bytes)).data(); }
    void read(const Variant &value, const std::string &name, const Type &type, void *to);
    // With `keeps_defaults`, a field that is 0 or null is not copied.
    void read_fields(const Variant &object, const std::string &name, const Type &type, void *to, bool keeps_defaults);
    void *read_list(const Variant &array, const std::string &name, const Type &type, size_t &count);

private:
    std::list<Block> blocks;
};
