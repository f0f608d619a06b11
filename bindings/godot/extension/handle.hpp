// A handle of the library lives in a Callable, whose references Godot counts. Calling it gives the handle's address.
#pragma once

#include <atomic>

#include "variant.hpp"

struct Class {
    const char *name;
    void (*free)(void *);
    // Whether the library lets threads share it, and refuses by itself what would clash.
    bool guards_itself;
};

class Handle {
public:
    const Class &type;
    void *const pointer;

    static Variant adopt(const Class &type, void *pointer);
    // The handle in a Callable, or null for any other value.
    static Handle *inside(const Variant &value);

    // Any number of calls may read a handle at once, or one may change it.
    bool try_borrow(bool is_mutable);
    void give_back(bool is_mutable);

private:
    Handle(const Class &type, void *pointer) : type(type), pointer(pointer) {}
    ~Handle() { type.free(pointer); }

    // The readers, or -1 for a writer.
    std::atomic<int> users{0};
};
