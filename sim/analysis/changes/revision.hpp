// A git revision's files, in a scratch folder. The repository, its index and its work tree are only read.
#pragma once

#include <string>

#include "io/files.hpp"

namespace spar {

class Revision {
 public:
  // Of the repository that holds `inside`. Throws InputError.
  Revision(const fs::path& inside, const std::string& name);
  ~Revision();
  Revision(const Revision&) = delete;
  Revision& operator=(const Revision&) = delete;

  // The whole tree, since a scenario may name files anywhere in it.
  [[nodiscard]] fs::path root() const { return scratch_ / "tree"; }
  // Where `inside` is in it, if it is.
  [[nodiscard]] const fs::path& counterpart() const { return counterpart_; }

 private:
  fs::path scratch_;
  fs::path counterpart_;
};

}  // namespace spar
