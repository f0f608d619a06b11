package libchess

import java.lang.ref.PhantomReference
import java.lang.ref.ReferenceQueue
import java.util.Collections
import java.util.concurrent.ConcurrentHashMap

/** A handle that an export has just made. */
internal class Pointer(val address: Long)

/** The same, with the index of its class in the bridge. */
internal class Owned(val pointer: Pointer, val classIndex: Int)

/**
 * An object whose memory the library owns. It is freed some time after it becomes unreachable, or at once by [close].
 *
 * Any thread may use it. A call that would clash with another waits for it or, if that one searches, fails with
 * [Status.BUSY].
 */
public abstract class Handle internal constructor(owned: Owned) : AutoCloseable {
    private val owner = Owner(this, owned)
    private var users = 0
    private var slowUsers = 0
    private var isChanging = false
    private var isClosed = false

    internal val address: Long = owned.pointer.address

    /** Frees the memory now, or once the calls that are using it have returned. */
    @Synchronized
    override fun close() {
        isClosed = true
        if (users == 0) owner.release()
    }

    @Synchronized
    internal fun borrow(name: String, isChanged: Boolean, isSlow: Boolean) {
        var wasInterrupted = false
        try {
            while (if (isChanged) users > 0 else isChanging) {
                if (slowUsers > 0) throw ChessException(Status.BUSY, "$name is in use by a call that has not returned")
                try {
                    monitor.wait()
                } catch (_: InterruptedException) {
                    // The wait is short, so the interruption is left for the caller to see.
                    wasInterrupted = true
                }
            }
        } finally {
            if (wasInterrupted) Thread.currentThread().interrupt()
        }
        if (isClosed) throw ChessException(Status.INVALID_ARGUMENT, "$name is closed")
        users++
        if (isSlow) slowUsers++
        isChanging = isChanged
    }

    /** Locking the object here also keeps it reachable until its call has returned. */
    @Synchronized
    internal fun giveBack(isSlow: Boolean) {
        users--
        if (isSlow) slowUsers--
        isChanging = false
        if (isClosed && users == 0) owner.release()
        monitor.notifyAll()
    }

    @Suppress("PLATFORM_CLASS_MAPPED_TO_KOTLIN")
    private val monitor: Object get() = this as Object
}

/** Frees a handle once. Android has had `Cleaner` only since 13, so each new handle frees those that are unreachable. */
private class Owner(handle: Handle, private val owned: Owned) : PhantomReference<Handle>(handle, unreachable) {
    init {
        live.add(this)
        while (true) (unreachable.poll() as Owner? ?: break).release()
    }

    fun release() {
        if (live.remove(this)) free(owned.classIndex, owned.pointer.address)
    }

    private companion object {
        val unreachable = ReferenceQueue<Handle>()
        val live: MutableSet<Owner> = Collections.newSetFromMap(ConcurrentHashMap())

        @JvmStatic
        external fun free(classIndex: Int, address: Long)
    }
}
