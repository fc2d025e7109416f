#include "io/archive.hpp"

#include <fmt/format.h>
#include <xxhash.h>
#include <zstd.h>

#include <charconv>

namespace spar {
namespace {

constexpr std::size_t kChecksumSize = 8;

std::string opening_of(const ArchiveKind& kind) { return fmt::format("spar {} ", kind.name); }

std::string checksum_of(std::string_view bytes) {
  const std::uint64_t hash = XXH64(bytes.data(), bytes.size(), 0);
  std::string checksum;
  for (unsigned shift = 0; shift < 64; shift += 8) checksum += static_cast<char>(hash >> shift);
  return checksum;
}

}  // namespace

std::string compress(std::string_view bytes) {
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size = ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
  if (ZSTD_isError(size) != 0) throw InputError(fmt::format("cannot compress: {}", ZSTD_getErrorName(size)));
  return frame.substr(0, size);
}

std::string decompress(std::string_view frame) {
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  // No frame packs tighter than this, so a forged size cannot ask for much memory.
  constexpr std::uint64_t kTightestPacking = 40'000;
  if (size > kLargestArchive || size > frame.size() * kTightestPacking)
    throw DecodeError("it does not unpack within the limit of 1 GiB");
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) != size)
    throw DecodeError("it does not unpack");
  return bytes;
}

std::string pack_archive(const ArchiveKind& kind, std::string_view payload) {
  std::string frame = compress(payload);
  frame.insert(0, fmt::format("{}{}\n", opening_of(kind), kind.version));
  return frame += checksum_of(frame);
}

bool is_archive_of(const ArchiveKind& kind, std::string_view bytes) { return bytes.starts_with(opening_of(kind)); }

int archive_version(const ArchiveKind& kind, std::string_view bytes) {
  bytes.remove_prefix(std::min(opening_of(kind).size(), bytes.size()));
  int version = 0;
  std::from_chars(bytes.data(), bytes.data() + bytes.size(), version);
  return version;
}

InputError damaged_archive(const ArchiveKind& kind, const fs::path& path, std::string_view cause) {
  return file_error(path, fmt::format("this {} is truncated or damaged: {}", kind.name, cause),
                    "copy it again in binary mode, or make it again");
}

std::string unpack_archive(const ArchiveKind& kind, std::string_view bytes, const fs::path& path) {
  const std::string opening = opening_of(kind);
  if (!opening.starts_with(bytes) && !bytes.starts_with(opening)) {
    throw file_error(path, fmt::format("this is not a spar {}, or its first bytes are damaged", kind.name));
  }
  const std::size_t line_end = bytes.find('\n');
  if (line_end == std::string_view::npos || bytes.size() < line_end + 1 + kChecksumSize)
    throw damaged_archive(kind, path, "it ends too soon");
  const int version = archive_version(kind, bytes);
  if (version > kind.version) {
    throw file_error(
        path, fmt::format("{} format version {} is newer than this spar reads ({})", kind.name, version, kind.version),
        "upgrade spar");
  }
  const std::string_view body = bytes.substr(0, bytes.size() - kChecksumSize);
  if (version < 1 || checksum_of(body) != bytes.substr(body.size()))
    throw damaged_archive(kind, path, "its checksum is wrong");

  return decompress(body.substr(line_end + 1));
}

}  // namespace spar
