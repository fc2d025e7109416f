// A scenario's `extends`.
#pragma once

#include <map>
#include <mutex>

#include "load/loader.hpp"

namespace spar {

// Parses each file once, however many scenarios extend it. Safe to share between threads.
class BaseCache {
 public:
  Document read(const fs::path& path);

 private:
  std::mutex mutex_;
  std::map<fs::path, Document> documents_;
};

// A scenario with all that it extends merged in. Any other document is left as it is.
Document with_bases(Document document, BaseCache& cache);
Document with_bases(Document document);

}  // namespace spar
