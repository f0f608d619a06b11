/* The JVM's side of bridge.h. One native method runs any export: its name and arguments come in one array of bytes,
 * and its status and results go back in another. Call.kt writes and reads them, and answers for every handle.
 *
 * A number takes 8 bytes in the machine's order. Bytes are their length, themselves, and on the way in a NUL. */
#include <jni.h>
#include <stdlib.h>
#include <string.h>

#include "bridge.h"

typedef struct JavaCall {
    Call call;
    JNIEnv *env;
    /* The Kotlin object, whose methods are the callbacks. */
    jobject caller;
    const char *next, *last;
    char *output;
    size_t output_length, output_capacity;
} JavaCall;

/* Arguments */

static const char *take(Call *call, const char *name, uint64_t length) {
    JavaCall *java = (JavaCall *)call;
    if (length > (uint64_t)(java->last - java->next)) refuse(call, CHESS_ERR_NULL_ARGUMENT, name, "is missing");
    if (call->has_failed) return NULL;
    java->next += length;
    return java->next - length;
}

uint64_t take_bits(Call *call, const char *name) {
    uint64_t bits = 0;
    const char *bytes = take(call, name, sizeof bits);
    if (bytes) memcpy(&bits, bytes, sizeof bits);
    return bits;
}

int64_t take_integer(Call *call, const char *name) { return (int64_t)take_bits(call, name); }

const char *take_bytes(Call *call, const char *name, size_t *length) {
    *length = (size_t)take_number(call, name, 0, INT32_MAX);
    return take(call, name, (uint64_t)*length + 1);
}

void *take_handle(Call *call, const char *name, const Class *class, bool is_changed) {
    (void)class, (void)is_changed;
    return (void *)(uintptr_t)take_bits(call, name);
}

/* The caller is always asked, since its thread may be interrupted. */
void take_should_stop(Call *call) { (void)call; }

bool take_on_progress(Call *call) { return take_bool(call, "onProgress"); }

/* The JVM's other threads run during any native call. */
void enter_library(Call *call) { (void)call; }

void leave_library(Call *call) { (void)call; }

/* Results */

static void give(Call *call, const void *bytes, size_t length) {
    JavaCall *java = (JavaCall *)call;
    if (call->has_failed) return;
    size_t needed = java->output_length + length;
    if (needed > java->output_capacity) {
        size_t capacity = needed + needed / 2 + 512;
        char *larger = length < INT32_MAX - java->output_length ? realloc(java->output, capacity) : NULL;
        if (!larger) {
            refuse(call, CHESS_ERR_OUT_OF_MEMORY, "the result", "is too large");
            return;
        }
        java->output = larger;
        java->output_capacity = capacity;
    }
    memcpy(java->output + java->output_length, bytes, length);
    java->output_length = needed;
}

void give_bits(Call *call, uint64_t value) { give(call, &value, sizeof value); }

void give_integer(Call *call, int64_t value) { give_bits(call, (uint64_t)value); }

void give_bool(Call *call, bool value) { give_integer(call, value); }

void give_nothing(Call *call) { give_integer(call, -1); }

void give_bytes(Call *call, const void *bytes, size_t length) {
    give_bits(call, length);
    give(call, bytes, length);
}

void give_text(Call *call, const char *text, size_t length) { give_bytes(call, text, length); }

void give_handle(Call *call, const Class *class, void *handle) {
    give_bits(call, (uintptr_t)handle);
    if (call->has_failed) class->free(handle);
}

/* What has been given from byte `start` on, which is then forgotten. */
static jbyteArray hand_over(JavaCall *java, size_t start) {
    JNIEnv *env = java->env;
    jsize length = (jsize)(java->output_length - start);
    jbyteArray array = (*env)->NewByteArray(env, length);
    if (array) (*env)->SetByteArrayRegion(env, array, 0, length, (const jbyte *)java->output + start);
    java->output_length = start;
    return array;
}

/* Callbacks. An exception from one stays pending, and is thrown when the search has stopped. */

static jmethodID find_callback(JavaCall *java, const char *name, const char *signature) {
    JNIEnv *env = java->env;
    jclass class = (*env)->GetObjectClass(env, java->caller);
    jmethodID method = (*env)->GetMethodID(env, class, name, signature);
    (*env)->DeleteLocalRef(env, class);
    return method;
}

bool host_wants_stop(Call *call) {
    JavaCall *java = (JavaCall *)call;
    JNIEnv *env = java->env;
    jmethodID method = find_callback(java, "wantsStop", "()Z");
    bool wants_stop = method && (*env)->CallBooleanMethod(env, java->caller, method);
    call->has_failed = (*env)->ExceptionCheck(env);
    return wants_stop || call->has_failed;
}

void host_report(Call *call, const ChessChoice *line) {
    JavaCall *java = (JavaCall *)call;
    JNIEnv *env = java->env;
    size_t start = java->output_length;
    give_line(call, line);
    jmethodID method = call->has_failed ? NULL : find_callback(java, "report", "([B)V");
    jbyteArray fields = method ? hand_over(java, start) : NULL;
    if (fields) (*env)->CallVoidMethod(env, java->caller, method, fields);
    call->has_failed = (*env)->ExceptionCheck(env) || call->has_failed;
    if (fields) (*env)->DeleteLocalRef(env, fields);
}

/* The call */

static int compare_names(const void *name, const void *export) { return strcmp(name, ((const Export *)export)->name); }

static void run(JavaCall *java) {
    Call *call = &java->call;
    const char *name = take_text(call, "the export");
    const Export *export = name ? bsearch(name, EXPORTS, EXPORT_COUNT, sizeof *EXPORTS, compare_names) : NULL;
    if (!export) refuse(call, CHESS_ERR_UNSUPPORTED, "the native library", "lacks a function of this jar");
    give_integer(call, CHESS_OK);
    if (!call->has_failed) run_export(call, export);
    if (!call->has_failed) return;

    call->has_failed = false;
    java->output_length = 0;
    give_integer(call, call->error.status);
    give_terminated(call, call->error.message);
    give_bits(call, call->error.offset);
}

/* It gives null if memory has run out. */
JNIEXPORT jbyteArray JNICALL Java_libchess_Call_exchange(JNIEnv *env, jobject caller, jbyteArray input, jint length) {
    char *arguments = malloc((size_t)length);
    if (!arguments) return NULL;
    (*env)->GetByteArrayRegion(env, input, 0, length, (jbyte *)arguments);
    JavaCall java = {.env = env, .caller = caller, .next = arguments, .last = arguments + length};
    if (!(*env)->ExceptionCheck(env)) run(&java);
    jbyteArray output = (*env)->ExceptionCheck(env) || java.call.has_failed ? NULL : hand_over(&java, 0);
    free(java.output);
    free(arguments);
    return output;
}

JNIEXPORT void JNICALL Java_libchess_Owner_free(JNIEnv *env, jclass owner, jint class, jlong handle) {
    (void)env, (void)owner;
    CLASSES[class].free((void *)(uintptr_t)handle);
}
