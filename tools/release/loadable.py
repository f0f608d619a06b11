"""Fails unless each binary would load on a clean machine of its platform, and pass its store's checks."""

import argparse
import plistlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import lief

NEWEST_GLIBC = (2, 28)
LINUX_LIBRARIES = re.compile(r"lib(c|m|dl|rt|util|pthread|gcc_s)\.so\.\d+|ld-linux.*")
ANDROID_LIBRARIES = re.compile(r"lib(c|m|dl|log|android)\.so")
ANDROID_PAGE = 16384
COMPILER_RUNTIMES = re.compile(r"vcruntime|msvcp|libgcc|libstdc\+\+|libwinpthread", re.IGNORECASE)
# No Mac with an ARM processor has a system older than 11.
NEWEST_MACOS = {lief.MachO.Header.CPU_TYPE.X86_64: (10, 15), lief.MachO.Header.CPU_TYPE.ARM64: (11, 0)}
# The functions whose use an app must explain to the App Store, by Apple's categories.
EXPLAINED_CALLS = {
    "FileTimestamp": ["stat", "fstat", "lstat", "fstatat", "getattrlist", "fgetattrlist", "getattrlistat"],
    "SystemBootTime": ["mach_absolute_time"],
    "DiskSpace": ["statfs", "fstatfs", "statvfs", "fstatvfs"],
}
PRIVACY_MANIFEST = Path(__file__).parents[2] / "bindings/swift/Sources/Chess/PrivacyInfo.xcprivacy"


def elf_faults(binary: lief.ELF.Binary, is_android: bool) -> Iterator[str]:
    present = ANDROID_LIBRARIES if is_android else LINUX_LIBRARIES
    yield from (f"needs {name!s}" for name in binary.libraries if not present.fullmatch(str(name)))
    if any(binary.has(tag) for tag in (lief.ELF.DynamicEntry.TAG.RPATH, lief.ELF.DynamicEntry.TAG.RUNPATH)):
        yield "looks for libraries in a folder of the machine that built it"
    if is_android:
        loaded = (segment for segment in binary.segments if segment.type == lief.ELF.Segment.TYPE.LOAD)
        if any(segment.alignment < ANDROID_PAGE for segment in loaded):
            yield "is not aligned for 16 KB pages"
        return
    for requirement in binary.symbols_version_requirement:
        for name in (str(version.name) for version in requirement.get_auxiliary_symbols()):
            if name.startswith("GLIBC_") and tuple(map(int, re.findall(r"\d+", name))) > NEWEST_GLIBC:
                yield f"needs {name}"


def windows_faults(binary: lief.PE.Binary) -> Iterator[str]:
    yield from (f"needs {name!s}" for name in binary.libraries if COMPILER_RUNTIMES.match(str(name)))


def macos_faults(binary: lief.MachO.Binary) -> Iterator[str]:
    for library in binary.libraries:
        is_own_name = library.command == lief.MachO.LoadCommand.TYPE.ID_DYLIB
        if not is_own_name and not library.name.startswith(("/usr/lib/", "/System/")):
            yield f"needs {library.name}"
    oldest = binary.build_version.minos if binary.build_version else binary.version_min and binary.version_min.version
    if not oldest or tuple(oldest[:2]) > NEWEST_MACOS[binary.header.cpu_type]:
        yield f"needs macOS {oldest}"


def ios_faults(archive: bytes) -> Iterator[str]:
    entries = plistlib.loads(PRIVACY_MANIFEST.read_bytes())["NSPrivacyAccessedAPITypes"]
    explained = {entry["NSPrivacyAccessedAPIType"] for entry in entries}
    for category, calls in EXPLAINED_CALLS.items():
        if f"NSPrivacyAccessedAPICategory{category}" not in explained:
            called = (call for call in calls if f"\0_{call}\0".encode() in archive)
            yield from (f"calls {call}, which the privacy manifest does not explain" for call in called)


def faults(path: Path) -> list[str] | None:
    """None if the file is no binary that is loaded. Android and iOS are known by the folder's name."""
    if path.parent.name.startswith("ios-") and path.suffix == ".a":
        return list(ios_faults(path.read_bytes()))
    if lief.is_elf(str(path)) and (elf := lief.ELF.parse(path)):
        return list(elf_faults(elf, path.parent.name.startswith("android-")))
    if lief.is_pe(str(path)) and (windows := lief.PE.parse(path)):
        return list(windows_faults(windows))
    if lief.is_macho(str(path)) and (slices := lief.MachO.parse(path)):
        return [fault for binary in slices for fault in macos_faults(binary)]
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    paths = (path for folder in parser.parse_args().folders for path in sorted(folder.rglob("*")) if path.is_file())
    found = {path: problems for path in paths if (problems := faults(path)) is not None}
    for path, problems in found.items():
        print(f"error: {path} {', '.join(problems)}" if problems else f"ok: {path}")
    if not found:
        sys.exit("error: those folders hold no binary")
    sys.exit(any(found.values()))


if __name__ == "__main__":
    main()
