#include "types.hpp"

#include <algorithm>
#include <cstring>

namespace {

template <class Signed>
int64_t load_as(const Type &type, const void *from) {
    Signed value;
    std::memcpy(&value, from, sizeof value);
    if (type.kind == Type::Signed) return value;
    return static_cast<int64_t>(static_cast<std::make_unsigned_t<Signed>>(value));
}

int64_t load(const Type &type, const void *from) {
    switch (type.size) {
        case 1: return load_as<int8_t>(type, from);
        case 2: return load_as<int16_t>(type, from);
        case 4: return load_as<int32_t>(type, from);
        default: return load_as<int64_t>(type, from);
    }
}

// Godot runs only on little-endian processors.
void store(const Type &type, int64_t value, void *to) { std::memcpy(to, &value, type.size); }

Variant field_to_godot(const Field &field, const char *record) {
    const char *start = record + field.offset;
    if (field.capacity == 0) return to_godot(*field.type, start);
    size_t count = field.capacity;
    if (field.type->kind == Type::Letter) count = std::find(start, start + count, '\0') - start;
    if (field.count_type) count = static_cast<size_t>(load(*field.count_type, record + field.count_offset));
    return list_to_godot(*field.type, start, count);
}

bool is_zero(const Variant &value) {
    return value.is_null() || (value.is(GDEXTENSION_VARIANT_TYPE_INT) && value.to_int() == 0);
}

}  // namespace

Block block_of(size_t bytes) { return Block(bytes / sizeof(uint64_t) + 1); }

void prepare(const Type &type, void *value) {
    if (type.is_sized) *static_cast<uint32_t *>(value) = static_cast<uint32_t>(type.size);
    if (type.init) type.init(value);
}

Variant to_godot(const Type &type, const void *value) {
    const auto *bytes = static_cast<const char *>(value);
    if (type.kind == Type::Bool) return Variant::of_bool(load(type, value) != 0);
    if (type.kind == Type::Letter) return Variant::of_text({bytes, *bytes ? 1u : 0u});
    if (type.kind != Type::Struct) return Variant::of_int(load(type, value));
    Variant fields = Variant::empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    for (const Field &field : type.fields) fields.set(field.name, field_to_godot(field, bytes));
    return fields;
}

Variant list_to_godot(const Type &type, const void *items, size_t count) {
    const auto *bytes = static_cast<const char *>(items);
    if (type.kind == Type::Letter) return Variant::of_text({bytes, count});
    Variant array = Variant::empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
    for (size_t index = 0; index < count; index++) array.call("append", {to_godot(type, bytes + index * type.size)});
    return array;
}

void Reader::refuse(ChessStatus cause, const std::string &name, const std::string &what) {
    if (status != CHESS_OK) return;
    status = cause;
    fault = "`" + name + "` " + what + ".";
}

bool Reader::expect(const Variant &value, GDExtensionVariantType type, const std::string &name, const char *noun) {
    if (value.is(type) && !value.is_null()) return true;
    if (value.is_null()) refuse(CHESS_ERR_NULL_ARGUMENT, name, "is null");
    else refuse(CHESS_ERR_INVALID_ARGUMENT, name, std::string("is not ") + noun);
    return false;
}

void Reader::expect_within(const char *name, uint32_t value, uint32_t least, uint32_t most) {
    if (value == 0 || (least <= value && value <= most)) return;
    const std::string range = std::to_string(least) + " to " + std::to_string(most);
    refuse(CHESS_ERR_INVALID_ARGUMENT, name, "is " + std::to_string(value) + ", outside " + range);
}

Variant Reader::member(const Variant &object, const std::string &name, const char *member) {
    if (!expect(object, GDEXTENSION_VARIANT_TYPE_OBJECT, name, "an object")) return {};
    if (auto value = object.get(Variant::of_text(member))) return *value;
    refuse(CHESS_ERR_INVALID_ARGUMENT, name, "has been freed, or is of another class");
    return {};
}

void Reader::read(const Variant &value, const std::string &name, const Type &type, void *to) {
    if (type.kind == Type::Struct) {
        prepare(type, to);
        read_fields(value, name, type, to, false);
    } else if (type.kind == Type::Bool) {
        if (expect(value, GDEXTENSION_VARIANT_TYPE_BOOL, name, "a bool")) store(type, value.to_bool(), to);
    } else if (expect(value, GDEXTENSION_VARIANT_TYPE_INT, name, "an int")) {
        const int64_t number = value.to_int();
        store(type, number, to);
        if (load(type, to) != number || (type.kind == Type::Unsigned && number < 0)) {
            refuse(CHESS_ERR_INVALID_ARGUMENT, name, "is " + std::to_string(number) + ", which is out of range");
        }
    }
}

void Reader::read_fields(const Variant &object, const std::string &name, const Type &type, void *to,
                         bool keeps_defaults) {
    auto *record = static_cast<char *>(to);
    for (const Field &field : type.fields) {
        const Variant value = member(object, name, field.name);
        const std::string path = name + "." + field.name;
        if (field.capacity > 0) {
            refuse(CHESS_ERR_UNSUPPORTED, path, "is only an output");
        } else if (field.count_type) {
            size_t count;
            const void *items = read_list(value, path, *field.type, count);
            std::memcpy(record + field.offset, &items, sizeof items);
            store(*field.count_type, count, record + field.count_offset);
        } else if (!keeps_defaults || !is_zero(value)) {
            read(value, path, *field.type, record + field.offset);
        }
    }
}

void *Reader::read_list(const Variant &array, const std::string &name, const Type &type, size_t &count) {
    count = expect(array, GDEXTENSION_VARIANT_TYPE_ARRAY, name, "an Array") ? array.size() : 0;
    auto *items = static_cast<char *>(allocate(count * type.size));
    for (size_t index = 0; index < count && status == CHESS_OK; index++) {
        const Variant item = array.get(Variant::of_int(index)).value_or(Variant());
        read(item, name + "[" + std::to_string(index) + "]", type, items + index * type.size);
    }
    return items;
}
