// The container of every binary file: traces, shard parts and careers.
//
// A line `spar KIND VERSION`, a Zstandard frame, and the little-endian XXH64 of all that comes before it.
#pragma once

#include <string>
#include <string_view>

#include "core/base/encoding.hpp"
#include "io/files.hpp"
#include "text/escape.hpp"

namespace spar {

struct ArchiveKind {
  std::string_view name;
  int version = 1;  // The one written, and the newest that is read.
};

std::string compress(std::string_view bytes);
std::string decompress(std::string_view frame);  // Throws DecodeError.

std::string pack_archive(const ArchiveKind& kind, std::string_view payload);

// Throws InputError, naming `path`, for a file of another kind or a newer version, or one that is damaged;
// and DecodeError for one that was forged.
std::string unpack_archive(const ArchiveKind& kind, std::string_view bytes, const fs::path& path);

bool is_archive_of(const ArchiveKind& kind, std::string_view bytes);

// From the first line of an archive of that kind; 0 if it has no number.
int archive_version(const ArchiveKind& kind, std::string_view bytes);

InputError damaged_archive(const ArchiveKind& kind, const fs::path& path, std::string_view cause);

constexpr std::size_t kLargestArchive = 1024 * kMebibyte;

// Of any other file, only the start.
inline std::string read_archive_file(const fs::path& path) { return read_file(path, kLargestArchive, "spar "); }

template <class T>
void write_archive(const ArchiveKind& kind, const fs::path& path, const T& value) {
  write_file(path, pack_archive(kind, encode(value)));
}

// `check(value)` throws DecodeError for a value that makes no sense.
template <class T, class Check>
T decode_archive(const ArchiveKind& kind, std::string_view bytes, const fs::path& path, const Check& check) {
  try {
    T value = decode<T>(unpack_archive(kind, bytes, path));
    check(value);
    return value;
  } catch (const DecodeError& error) {
    throw damaged_archive(kind, path, printable(error.what()));
  }
}

// For a kind whose version 1 has a layout of its own. `upgrade` may throw DecodeError too.
template <class T, class Check, class Version1>
T decode_archive(const ArchiveKind& kind, std::string_view bytes, const fs::path& path, const Check& check,
                 T (*upgrade)(const Version1& old)) {
  if (archive_version(kind, bytes) != 1) return decode_archive<T>(kind, bytes, path, check);
  T value;
  decode_archive<Version1>(kind, bytes, path, [&](const Version1& old) { check(value = upgrade(old)); });
  return value;
}

}  // namespace spar
