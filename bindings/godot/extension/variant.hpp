// The part of Godot's extension interface that is used, and its Variant as a C++ value.
#pragma once

#include <gdextension_interface.h>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#define GODOT_FUNCTIONS(X)                                                          \
    X(CallableCustomCreate2, callable_custom_create2)                               \
    X(CallableCustomGetUserData, callable_custom_get_userdata)                      \
    X(ClassdbRegisterExtensionClass5, classdb_register_extension_class5)            \
    X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method) \
    X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)          \
    X(GetVariantFromTypeConstructor, get_variant_from_type_constructor)             \
    X(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter)                \
    X(PackedByteArrayOperatorIndex, packed_byte_array_operator_index)               \
    X(PackedByteArrayOperatorIndexConst, packed_byte_array_operator_index_const)    \
    X(PrintError, print_error)                                                      \
    X(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)                  \
    X(StringNewWithUtf8CharsAndLen2, string_new_with_utf8_chars_and_len2)           \
    X(StringToUtf8Chars, string_to_utf8_chars)                                      \
    X(VariantCall, variant_call)                                                    \
    X(VariantConstruct, variant_construct)                                          \
    X(VariantDestroy, variant_destroy)                                              \
    X(VariantGet, variant_get)                                                      \
    X(VariantGetObjectInstanceId, variant_get_object_instance_id)                   \
    X(VariantGetPtrDestructor, variant_get_ptr_destructor)                          \
    X(VariantGetType, variant_get_type)                                             \
    X(VariantNewCopy, variant_new_copy)                                             \
    X(VariantNewNil, variant_new_nil)                                               \
    X(VariantSet, variant_set)

namespace godot {
#define DECLARE(type, name) inline GDExtensionInterface##type name;
GODOT_FUNCTIONS(DECLARE)
#undef DECLARE
inline GDExtensionClassLibraryPtr library;
}  // namespace godot

// A StringName, which is one pointer.
class Name {
public:
    explicit Name(const char *text) { godot::string_name_new_with_utf8_chars(&data, text); }
    Name(const Name &) = delete;
    ~Name() { godot::variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(&data); }

private:
    void *data;
};

// Its address is that of one of Godot's own.
class Variant {
public:
    Variant() { godot::variant_new_nil(this); }
    explicit Variant(GDExtensionConstVariantPtr other) { godot::variant_new_copy(this, other); }
    Variant(const Variant &other) : Variant(&other) {}
    Variant &operator=(const Variant &) = delete;
    ~Variant() { godot::variant_destroy(this); }

    static Variant empty(GDExtensionVariantType type);
    static Variant of_bool(GDExtensionBool value);
    static Variant of_int(int64_t value);
    static Variant of_text(std::string_view text);
    static Variant of_bytes(const void *bytes, size_t length);
    static Variant of_callable(GDExtensionCallableCustomInfo2 info);

    void copy_to(GDExtensionVariantPtr other) const {
        godot::variant_destroy(other);
        godot::variant_new_copy(other, this);
    }

    bool is(GDExtensionVariantType type) const { return godot::variant_get_type(this) == type; }
    // GDScript has two nulls: nil, and an Object with no instance. A freed object is neither.
    bool is_null() const {
        return is(GDEXTENSION_VARIANT_TYPE_NIL) ||
               (is(GDEXTENSION_VARIANT_TYPE_OBJECT) && godot::variant_get_object_instance_id(this) == 0);
    }

    // The caller of these has checked the type.
    bool to_bool() const { return *static_cast<GDExtensionBool *>(payload()); }
    int64_t to_int() const { return *static_cast<int64_t *>(payload()); }
    std::string to_text() const;
    const uint8_t *bytes() const;
    size_t size() const { return static_cast<size_t>(call("size")->to_int()); }
    void *callable_data() const { return godot::callable_custom_get_userdata(payload(), godot::library); }

    // These give nothing for a member that is missing, and for an object that has been freed.
    std::optional<Variant> get(const Variant &key) const;
    std::optional<Variant> invoke(std::initializer_list<Variant> arguments = {}) const;

    // Not for an object: an exported game would not check that it lives.
    std::optional<Variant> call(const char *method, std::initializer_list<Variant> arguments = {}) const;
    void set(const char *key, const Variant &value);

private:
    Variant(GDExtensionVariantType type, void *value) { godot::get_variant_from_type_constructor(type)(this, value); }
    void *payload() const;

    // As large as in a build of Godot with double precision.
    [[maybe_unused]] uint64_t data[5];
};
