package libchess

import java.io.File
import java.nio.file.Files

private const val NAME = "chess_jni"

/** Android installs the library from the jar's `lib` folder. Elsewhere it is copied out of the jar to be loaded. */
internal fun loadNativeLibrary() {
    val file = System.mapLibraryName(NAME)
    val isAndroid = System.getProperty("java.vm.name") == "Dalvik"
    val packed = if (isAndroid) null else Handle::class.java.getResourceAsStream("/libchess/native/${platform()}/$file")
    // On a platform that the jar lacks, a build of one's own is found through java.library.path.
    if (packed == null) return System.loadLibrary(NAME)

    // Only its owner can write to a new temporary folder.
    val folder = Files.createTempDirectory("libchess").toFile()
    val copy = File(folder, file)
    try {
        packed.use { input -> copy.outputStream().use(input::copyTo) }
        System.load(copy.path)
    } finally {
        // Windows cannot delete a library that is loaded.
        copy.delete()
        folder.delete()
    }
}

/** The names are those of the release's archives, such as "linux-x64". */
private fun platform(): String {
    val system = System.getProperty("os.name").lowercase()
    val processor = System.getProperty("os.arch")
    val systems = mapOf("mac" to "osx", "windows" to "win")
    val processors = mapOf("amd64" to "x64", "x86_64" to "x64", "aarch64" to "arm64")
    return "${systems[system.substringBefore(' ')] ?: system}-${processors[processor] ?: processor}"
}
