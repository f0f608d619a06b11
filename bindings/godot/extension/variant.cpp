#include "variant.hpp"

#include <cstring>

Variant Variant::empty(GDExtensionVariantType type) {
    Variant made;
    GDExtensionCallError error;
    godot::variant_construct(type, &made, nullptr, 0, &error);
    return made;
}

Variant Variant::of_bool(GDExtensionBool value) { return {GDEXTENSION_VARIANT_TYPE_BOOL, &value}; }

Variant Variant::of_int(int64_t value) { return {GDEXTENSION_VARIANT_TYPE_INT, &value}; }

Variant Variant::of_text(std::string_view text) {
    void *string;
    godot::string_new_with_utf8_chars_and_len2(&string, text.empty() ? "" : text.data(), text.size());
    Variant made(GDEXTENSION_VARIANT_TYPE_STRING, &string);
    godot::variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_STRING)(&string);
    return made;
}

Variant Variant::of_bytes(const void *bytes, size_t length) {
    Variant made = empty(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
    made.call("resize", {of_int(length)});
    if (made.size() > 0) std::memcpy(godot::packed_byte_array_operator_index(made.payload(), 0), bytes, length);
    return made;
}

Variant Variant::of_callable(GDExtensionCallableCustomInfo2 info) {
    uint64_t callable[2];
    info.token = godot::library;
    godot::callable_custom_create2(callable, &info);
    Variant made(GDEXTENSION_VARIANT_TYPE_CALLABLE, callable);
    godot::variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_CALLABLE)(callable);
    return made;
}

std::string Variant::to_text() const {
    std::string text(static_cast<size_t>(godot::string_to_utf8_chars(payload(), nullptr, 0)), '\0');
    godot::string_to_utf8_chars(payload(), text.data(), text.size());
    return text;
}

const uint8_t *Variant::bytes() const {
    return size() > 0 ? godot::packed_byte_array_operator_index_const(payload(), 0) : nullptr;
}

std::optional<Variant> Variant::get(const Variant &key) const {
    Variant value;
    GDExtensionBool is_valid;
    godot::variant_get(this, &key, &value, &is_valid);
    if (!is_valid) return {};
    return value;
}

std::optional<Variant> Variant::invoke(std::initializer_list<Variant> arguments) const {
    if (!is(GDEXTENSION_VARIANT_TYPE_CALLABLE) || !call("is_valid")->to_bool()) return {};
    return call("call", arguments);
}

std::optional<Variant> Variant::call(const char *method, std::initializer_list<Variant> arguments) const {
    std::vector<GDExtensionConstVariantPtr> pointers;
    for (const Variant &argument : arguments) pointers.push_back(&argument);
    const Name name(method);
    Variant result;
    GDExtensionCallError error;
    godot::variant_call(const_cast<Variant *>(this), &name, pointers.data(), pointers.size(), &result, &error);
    if (error.error != GDEXTENSION_CALL_OK) return {};
    return result;
}

void Variant::set(const char *key, const Variant &value) {
    const Variant text = of_text(key);
    GDExtensionBool is_valid;
    godot::variant_set(this, &text, &value, &is_valid);
}

void *Variant::payload() const {
    return godot::variant_get_ptr_internal_getter(godot::variant_get_type(this))(const_cast<Variant *>(this));
}
