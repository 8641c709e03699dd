"""Alters a recording and mends its checksums, following docs/files.md."""

import ctypes
import ctypes.util
import struct
import subprocess

XXHASH = ctypes.CDLL(ctypes.util.find_library("xxhash"))
XXHASH.XXH32.restype = ctypes.c_uint32
XXHASH.XXH3_64bits_withSeed.restype = ctypes.c_uint64
HEADER = struct.Struct("<4s5I")


def forged(recording, replacements):
    """Each replacement must be as long as what it replaces."""
    frames = b""
    checksum = 0
    while recording:
        *kind, stored_size, plain_size, entries = HEADER.unpack_from(recording)
        payload, recording = recording[28 : 28 + stored_size], recording[36 + stored_size :]
        if stored_size != plain_size:
            payload = subprocess.check_output(["zstd", "-d"], input=payload)
        for old, new in replacements.items():
            assert len(old) == len(new), old
            payload = payload.replace(old, new)
        frame = HEADER.pack(*kind, plain_size, plain_size, entries)
        frame += struct.pack("<I", XXHASH.XXH32(frame, ctypes.c_size_t(len(frame)), 0)) + payload
        size, seed = ctypes.c_size_t(len(frame)), ctypes.c_uint64(checksum)
        checksum = XXHASH.XXH3_64bits_withSeed(frame, size, seed)
        frames += frame + struct.pack("<Q", checksum)
    return frames
