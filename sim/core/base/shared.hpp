// A large value that is often absent and never changes, so that copies can share it.
#pragma once

#include <cstddef>
#include <memory>
#include <utility>

namespace spar {

// To whatever walks a record's fields, it is a list of at most one.
template <class T>
class Shared {
 public:
  using value_type = T;

  Shared() = default;
  explicit Shared(T value) : held_(std::make_shared<T>(std::move(value))) {}

  explicit operator bool() const { return held_ != nullptr; }
  const T& operator*() const { return *held_; }
  const T* operator->() const { return held_.get(); }
  bool operator==(const Shared& other) const {
    return held_ == other.held_ || (held_ && other.held_ && *held_ == *other.held_);
  }

  [[nodiscard]] std::size_t size() const { return held_ ? 1 : 0; }
  [[nodiscard]] T* data() const { return held_.get(); }
  [[nodiscard]] T* begin() const { return data(); }
  [[nodiscard]] T* end() const { return data() + size(); }
  void clear() { held_.reset(); }
  void resize(std::size_t count) { held_ = count > 0 ? std::make_shared<T>() : nullptr; }

 private:
  std::shared_ptr<T> held_;
};

}  // namespace spar
