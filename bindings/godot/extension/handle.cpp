#include "handle.hpp"

Variant Handle::adopt(const Class &type, void *pointer) {
    GDExtensionCallableCustomInfo2 info{};
    info.callable_userdata = new Handle(type, pointer);
    info.free_func = [](void *handle) { delete static_cast<Handle *>(handle); };
    info.call_func = [](void *handle, const GDExtensionConstVariantPtr *, GDExtensionInt, GDExtensionVariantPtr result,
                        GDExtensionCallError *error) {
        Variant::of_int(reinterpret_cast<intptr_t>(static_cast<Handle *>(handle)->pointer)).copy_to(result);
        error->error = GDEXTENSION_CALL_OK;
    };
    return Variant::of_callable(info);
}

Handle *Handle::inside(const Variant &value) {
    return value.is(GDEXTENSION_VARIANT_TYPE_CALLABLE) ? static_cast<Handle *>(value.callable_data()) : nullptr;
}

bool Handle::try_borrow(bool is_mutable) {
    if (type.guards_itself) return true;
    for (int seen = users; is_mutable ? seen == 0 : seen >= 0;) {
        if (users.compare_exchange_weak(seen, is_mutable ? -1 : seen + 1)) return true;
    }
    return false;
}

void Handle::give_back(bool is_mutable) {
    if (!type.guards_itself) users += is_mutable ? 1 : -1;
}
