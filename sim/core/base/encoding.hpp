// The binary form of any record, for stored files.
//
// Integers are variable-length. A list is its length and its elements. A record is a (name, value) pair for
// each field that differs from its default, and then 0. A name is its place among the names so far, from 1,
// followed by its text the first time. So fields can be added and reordered, but a stored field can never be
// renamed, retyped or given another default without a migration.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/fields.hpp"

namespace spar {

class Encoder {
 public:
  template <class T>
  void write(const T& value) {
    if constexpr (Record<T>) {
      static const T defaults{};
      for_each_field(value, defaults, [this](std::string_view name, const auto& field, const auto& usual) {
        if (field == usual) return;
        write_name(name);
        write(field);
      });
      write_number(0);
    } else if constexpr (requires { value.raw; }) {
      write(value.raw);
    } else if constexpr (std::is_same_v<T, std::string>) {
      write_number(value.size());
      bytes_ += value;
    } else if constexpr (std::is_signed_v<T>) {
      const auto bits = static_cast<std::uint64_t>(std::int64_t{value});
      write_number(value < 0 ? ~(bits << 1U) : bits << 1U);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      write_number(static_cast<std::uint64_t>(value));
    } else {
      write_number(value.size());
      for (const auto& element : value) write(element);
    }
  }

  // What turns `before` into `after`. Numbers are written as differences, so that steady motion compresses well.
  template <class T>
  void write_change(const T& before, const T& after) {
    if constexpr (Record<T>) {
      for_each_field(before, after, [this](std::string_view name, const auto& was, const auto& is) {
        if (was == is) return;
        write_name(name);
        write_change(was, is);
      });
      write_number(0);
    } else if constexpr (requires { after.raw; }) {
      write(static_cast<std::int64_t>(static_cast<std::uint64_t>(after.raw) - static_cast<std::uint64_t>(before.raw)));
    } else if constexpr (requires { after.data(); }) {
      // 0 and the whole list if its length changed; otherwise 1, then each change after its place from 1, then 0.
      write(before.size() == after.size());
      if (before.size() != after.size()) return write(after);
      for (std::size_t index = 0; index < after.size(); ++index) {
        if (before.data()[index] == after.data()[index]) continue;
        write_number(index + 1);
        write_change(before.data()[index], after.data()[index]);
      }
      write_number(0);
    } else {
      write(after);
    }
  }

  [[nodiscard]] std::size_t size() const { return bytes_.size(); }
  std::string take() { return std::move(bytes_); }

 private:
  void write_number(std::uint64_t number);
  void write_name(std::string_view name);

  std::string bytes_;
  std::vector<std::string_view> names_;
};

class DecodeError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Checks the form of what it reads, but not its meaning: an id may still point nowhere.
class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : rest_(bytes) {}

  template <class T>
  void read(T& value) {
    if constexpr (Record<T>) {
      value = T{};
      read_fields(value, [this](auto& field) { this->read(field); });
    } else if constexpr (requires { value.raw; }) {
      read(value.raw);
    } else if constexpr (std::is_same_v<T, std::string>) {
      value = read_text();
    } else if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(read_number(kNames<T>.size() - 1));
    } else if constexpr (std::is_signed_v<T>) {
      const std::uint64_t bits = read_number(std::numeric_limits<std::make_unsigned_t<T>>::max());
      value = static_cast<T>((bits & 1U) != 0 ? ~(bits >> 1U) : bits >> 1U);
    } else if constexpr (std::is_integral_v<T>) {
      value = static_cast<T>(read_number(std::numeric_limits<T>::max()));
    } else if constexpr (requires { value.clear(); }) {
      value.clear();
      value.resize(read_length(sizeof(typename T::value_type)));
      for (auto& element : value) read(element);
    } else {
      const auto length = static_cast<std::size_t>(read_number(value.size()));
      for (std::size_t index = 0; index < length; ++index) read(value[index]);
    }
  }

  template <class T>
  void read_change(T& value) {
    if constexpr (Record<T>) {
      read_fields(value, [this](auto& field) { this->read_change(field); });
    } else if constexpr (requires { value.raw; }) {
      std::int64_t difference = 0;
      read(difference);
      value.raw = static_cast<decltype(value.raw)>(static_cast<std::uint64_t>(value.raw) +
                                                   static_cast<std::uint64_t>(difference));
    } else if constexpr (requires { value.data(); }) {
      if (read_number(1) == 0) return read(value);
      while (const auto place = static_cast<std::size_t>(read_number(value.size())))
        read_change(value.data()[place - 1]);
    } else {
      read(value);
    }
  }

  void require_end() const;

 private:
  template <class T, class ReadField>
  void read_fields(T& value, const ReadField& read_field) {
    constexpr int kDeepest = 64;  // More than the deepest YAML file can lead to.
    if (++depth_ > kDeepest) throw DecodeError("records are nested too deeply");
    for (std::string_view name = read_name(); !name.empty(); name = read_name()) {
      bool is_known = false;
      for_each_field(value, value, [&](std::string_view field_name, auto& field, auto& /*same*/) {
        if (is_known || field_name != name) return;
        is_known = true;
        read_field(field);
      });
      if (!is_known) throw DecodeError("it has the unknown field " + std::string{name});
    }
    --depth_;
  }

  std::uint64_t read_number(std::uint64_t highest);
  std::size_t read_length(std::size_t element_size);
  std::string_view read_text();
  std::string_view read_name();

  std::string_view rest_;
  std::vector<std::string_view> names_;
  std::uint64_t allocated_ = 0;
  int depth_ = 0;
};

template <class T>
std::string encode(const T& value) {
  Encoder encoder;
  encoder.write(value);
  return encoder.take();
}

template <class T>
T decode(std::string_view bytes) {
  T value{};
  Decoder decoder{bytes};
  decoder.read(value);
  decoder.require_end();
  return value;
}

}  // namespace spar
