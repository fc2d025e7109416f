#include "core/base/encoding.hpp"

namespace spar {

void Encoder::write_number(std::uint64_t number) {
  for (; number >= 0x80; number >>= 7U) bytes_ += static_cast<char>(number | 0x80U);
  bytes_ += static_cast<char>(number);
}

void Encoder::write_name(std::string_view name) {
  const auto known = std::ranges::find(names_, name);
  write_number(static_cast<std::uint64_t>(known - names_.begin()) + 1);
  if (known != names_.end()) return;
  names_.push_back(name);
  write(std::string{name});
}

void Decoder::require_end() const {
  if (!rest_.empty()) throw DecodeError("it has bytes left over");
}

std::uint64_t Decoder::read_number(std::uint64_t highest) {
  std::uint64_t number = 0;
  for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
    const auto byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    number |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte >= 0x80) continue;
    if (number > highest) throw DecodeError("a number is out of range");
    return number;
  }
  throw DecodeError("a number is cut short");
}

// One byte can stand for a large default record, so the memory that lengths ask for is limited too.
std::size_t Decoder::read_length(std::size_t element_size) {
  constexpr std::uint64_t kMostAllocated = std::uint64_t{1} << 30U;
  const std::uint64_t length = read_number(rest_.size());
  allocated_ += length * element_size;
  if (length > rest_.size()) throw DecodeError("a list is cut short");
  if (allocated_ > kMostAllocated) throw DecodeError("it unpacks to more than the limit of 1 GiB");
  return static_cast<std::size_t>(length);
}

std::string_view Decoder::read_text() {
  const std::size_t length = read_length(1);
  const std::string_view text = rest_.substr(0, length);
  rest_.remove_prefix(length);
  return text;
}

std::string_view Decoder::read_name() {
  const auto place = static_cast<std::size_t>(read_number(names_.size() + 1));
  if (place == 0) return "";
  if (place > names_.size()) names_.push_back(read_text());
  return names_[place - 1];
}

}  // namespace spar
