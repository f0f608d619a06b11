// Gives Godot the class LibChessNative, which has a static method for each export. Only chess.g.gd calls them.
#include "call.hpp"

namespace {

constexpr const char *CLASS_NAME = "LibChessNative";
constexpr uint32_t PROPERTY_USAGE_NIL_IS_VARIANT = 1 << 17;

void call_export(void *data, GDExtensionClassInstancePtr, const GDExtensionConstVariantPtr *arguments,
                 GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError *) {
    const Export &exported = *static_cast<const Export *>(data);
    Call call(arguments, static_cast<size_t>(count));
    exported.run(call);
    call.result(exported.symbol).copy_to(result);
}

void call_last_error(void *, GDExtensionClassInstancePtr, const GDExtensionConstVariantPtr *, GDExtensionInt,
                     GDExtensionVariantPtr result, GDExtensionCallError *) {
    last_error().copy_to(result);
}

// A method that takes any arguments always gets them as Variants, whose types can be checked.
void add_method(const char *text, GDExtensionClassMethodCall function, const void *data) {
    Name owner(CLASS_NAME), name(text), unnamed("");
    void *empty_string = nullptr;
    GDExtensionPropertyInfo returned{GDEXTENSION_VARIANT_TYPE_NIL, &unnamed, &unnamed, 0, &empty_string,
                                     PROPERTY_USAGE_NIL_IS_VARIANT};
    GDExtensionClassMethodInfo method{};
    method.name = &name;
    method.method_userdata = const_cast<void *>(data);
    method.call_func = function;
    method.method_flags = GDEXTENSION_METHOD_FLAG_STATIC | GDEXTENSION_METHOD_FLAG_VARARG;
    method.has_return_value = true;
    method.return_value_info = &returned;
    godot::classdb_register_extension_class_method(godot::library, &owner, &method);
}

void initialize(void *, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    const Name name(CLASS_NAME), parent("Object");
    GDExtensionClassCreationInfo5 info{};
    info.is_abstract = true;
    info.is_exposed = true;
    godot::classdb_register_extension_class5(godot::library, &name, &parent, &info);
    for (const Export &exported : EXPORTS) add_method(exported.symbol, call_export, &exported);
    add_method("last_error", call_last_error, nullptr);
}

void deinitialize(void *, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    const Name name(CLASS_NAME);
    godot::classdb_unregister_extension_class(godot::library, &name);
}

}  // namespace

#ifdef _WIN32
#define EXPORTED extern "C" __declspec(dllexport)
#else
#define EXPORTED extern "C" __attribute__((visibility("default")))
#endif

EXPORTED GDExtensionBool libchess_godot_init(GDExtensionInterfaceGetProcAddress find,
                                             GDExtensionClassLibraryPtr library,
                                             GDExtensionInitialization *initialization) {
#define LOAD(type, name) \
    if (!(godot::name = reinterpret_cast<GDExtensionInterface##type>(find(#name)))) return false;
    GODOT_FUNCTIONS(LOAD)
    godot::library = library;
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, initialize, deinitialize};
    return true;
}
