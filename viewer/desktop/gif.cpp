#include "gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <unordered_map>

#include "io/errors.hpp"

namespace spar::viewer {
namespace {

constexpr std::size_t kMostColours = 255;
constexpr GifPixelType kUnchanged = 255;

void require_ok(int status) {
  if (status != GIF_OK) throw InputError("the GIF cannot be made");
}

GifColorType parts_of(std::uint32_t rgb) {
  return {static_cast<GifByteType>(rgb >> 16U), static_cast<GifByteType>(rgb >> 8U), static_cast<GifByteType>(rgb)};
}

int unlikeness(GifColorType first, GifColorType second) {
  return std::abs(first.Red - second.Red) + std::abs(first.Green - second.Green) + std::abs(first.Blue - second.Blue);
}

// The commonest colours stay exact, so that flat ground does not flicker. Rarer ones share a colour that is near.
std::vector<GifColorType> palette_for(const std::unordered_map<std::uint32_t, int>& counts) {
  constexpr std::size_t kExact = 128;
  std::vector<std::pair<int, std::uint32_t>> commonest;
  for (const auto& [rgb, count] : counts) commonest.emplace_back(-count, rgb);
  std::ranges::sort(commonest);
  std::vector<GifColorType> palette;
  for (const auto& each : commonest) {
    const GifColorType colour = parts_of(each.second);
    const auto is_near = [&](GifColorType taken) { return unlikeness(taken, colour) < 24; };
    if (palette.size() < kExact || (palette.size() < kMostColours && std::ranges::none_of(palette, is_near)))
      palette.push_back(colour);
  }
  return palette;
}

int append_bytes(GifFileType* file, const GifByteType* bytes, int count) {
  static_cast<std::string*>(file->UserData)
      ->append(reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(count));
  return count;
}

}  // namespace

Gif::Gif(Pixel size) : size_(size), file_(EGifOpen(&bytes_, append_bytes, nullptr)) {
  constexpr std::string_view kLoops = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
  require_ok(file_ != nullptr ? GIF_OK : GIF_ERROR);
  EGifSetGifVersion(file_, true);
  EGifPutScreenDesc(file_, size.x, size.y, 8, 0, nullptr);
  EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE);
  EGifPutExtensionBlock(file_, static_cast<int>(kLoops.size()), kLoops.data());
  EGifPutExtensionBlock(file_, static_cast<int>(kForEver.size()), kForEver.data());
  EGifPutExtensionTrailer(file_);
}

Gif::~Gif() { EGifCloseFile(file_, nullptr); }

// A frame holds only the pixels that differ from the one before.
void Gif::add(Picture picture, Millis shown_for) {
  last_.resize(picture.size(), ~0U);
  std::unordered_map<std::uint32_t, int> colours;
  for (std::size_t place = 0; place < picture.size(); ++place) {
    if (picture[place] != last_[place]) ++colours[picture[place]];
  }
  std::vector<GifColorType> palette = palette_for(colours);
  for (auto& [rgb, index] : colours) {
    const auto distance = [wanted = parts_of(rgb)](GifColorType each) { return unlikeness(each, wanted); };
    index = static_cast<int>(std::ranges::min_element(palette, {}, distance) - palette.begin());
  }
  std::vector<GifPixelType> indices(picture.size(), kUnchanged);
  for (std::size_t place = 0; place < picture.size(); ++place) {
    if (picture[place] != last_[place]) indices[place] = static_cast<GifPixelType>(colours[picture[place]]);
  }
  last_ = std::move(picture);

  palette.resize(kMostColours + 1);
  const ColorMapObject map{static_cast<int>(palette.size()), 8, false, palette.data()};
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, shown_for.raw / 10, kUnchanged};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  require_ok(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, static_cast<int>(extension.size()), extension.data()));
  require_ok(EGifPutImageDesc(file_, 0, 0, size_.x, size_.y, false, &map));
  require_ok(EGifPutLine(file_, indices.data(), static_cast<int>(indices.size())));
}

std::string Gif::finish() {
  require_ok(EGifCloseFile(std::exchange(file_, nullptr), nullptr));
  return std::move(bytes_);
}

}  // namespace spar::viewer
