#include "ui/grid/canvas_image.hpp"

#include "ui/look.hpp"
#include "ui/widgets/textures.hpp"

#include <imgui_internal.h>

#include <cmath>

namespace pixelstep::ui {
namespace {

constexpr Int pageSide = 256;
constexpr std::size_t pagesWorthKeeping = 160;
constexpr std::uint64_t neverDrawn = ~std::uint64_t{0};

void setSampler(ImDrawCallback callback) {
  if (callback != nullptr) ImGui::GetWindowDrawList()->AddCallback(callback, nullptr);
}

} // namespace

ImU32 shownColor(Color color, Theming theming) { return art::shownColor(color, theming, palette()); }

CanvasImage::~CanvasImage() {
  for (Page& page : pages_) ImGui::UnregisterUserTexture(&page.texture);
}

CanvasImage::Page& CanvasImage::pageFor(const PixelBox& box, Int shrink) {
  auto page = std::ranges::find_if(pages_, [&](const Page& kept) { return kept.box == box && kept.shrink == shrink; });
  if (page == pages_.end()) {
    page = std::ranges::min_element(pages_, {}, &Page::lastFrame);
    const bool reusable =
        page != pages_.end() &&
        (page->shrink == 0 || (pages_.size() >= pagesWorthKeeping && page->lastFrame != ImGui::GetFrameCount()));
    if (!reusable) {
      page = pages_.emplace(pages_.end());
      page->texture.Create(ImTextureFormat_RGBA32, pageSide, pageSide);
      ImGui::RegisterUserTexture(&page->texture);
    }
    page->box = box;
    page->shrink = shrink;
    page->stamps.assign(
        static_cast<std::size_t>(ceilDiv(box.width, Surface::tileSide) * ceilDiv(box.height, Surface::tileSide)),
        neverDrawn);
  }
  page->lastFrame = ImGui::GetFrameCount();
  return *page;
}

void CanvasImage::refresh(Page& page, const Surface& surface) const {
  const Canvas& canvas = surface.canvas();
  const Int across = ceilDiv(page.box.width, Surface::tileSide);
  bool changed = false;
  for (Int i = 0; i < std::ssize(page.stamps); ++i) {
    const std::size_t index = surface.tileOf(page.box.origin + Pixel{i % across, i / across} * Surface::tileSide);
    const std::uint64_t stamp = surface.stampOf(index);
    if (std::exchange(page.stamps[static_cast<std::size_t>(i)], stamp) == stamp) continue;
    changed = true;
    const PixelBox tile = surface.boxOfTile(index);
    const Pixel offset = tile.origin - page.box.origin;
    auto* const texels = static_cast<ImU32*>(
        page.texture.GetPixelsAt(static_cast<int>(offset.x / page.shrink), static_cast<int>(offset.y / page.shrink)));
    if (!surface.isPlain(index)) {
      art::showPixels(canvas, tile, page.shrink, theming_, palette(), texels, pageSide);
      continue;
    }
    const ImU32 color = shownColor(canvas[tile.origin], theming_);
    for (Int y = 0; y * page.shrink < tile.height; ++y)
      std::fill_n(texels + y * pageSide, ceilDiv(tile.width, page.shrink), color);
  }
  if (changed) sendAgain(page.texture);
}

void CanvasImage::draw(const Surface& surface, const Camera& camera, Theming theming) {
  const PixelBox& whole = surface.canvas().box();
  const ImU32 background = shownColor(surface.canvas().background(), theming);
  if (whole != box_ || background != background_ || theming != theming_) {
    for (Page& page : pages_) page.shrink = page.lastFrame = 0;
    box_ = whole;
    background_ = background;
    theming_ = theming;
  }

  Int shrink = 1;
  while (shrink < Surface::tileSide && camera.zoom * static_cast<double>(shrink) < 1) shrink *= 2;
  const Int side = pageSide * shrink;
  const PixelBox visible = camera.visiblePart(whole);
  if (visible.width == 0) return;
  const Pixel low = visible.origin - whole.origin;
  const Pixel high = visible.last() - whole.origin;

  setSampler(ImGui::GetPlatformIO().DrawCallback_SetSamplerNearest);
  for (Int y = low.y / side * side; y <= high.y; y += side) {
    for (Int x = low.x / side * side; x <= high.x; x += side) {
      Page& page = pageFor(
          {whole.origin + Pixel{x, y}, std::min(side, whole.width - x), std::min(side, whole.height - y)}, shrink);
      refresh(page, surface);
      const PixelBox part = camera.visiblePart(page.box);
      const Rect rect = camera.rectOf(part);
      ImVec2 from = toImVec((part.origin - page.box.origin).toVec() / static_cast<double>(side));
      ImVec2 to = from + toImVec(Pixel{part.width, part.height}.toVec() / static_cast<double>(side));
      if (camera.yUp) std::swap(from.y, to.y);
      ImGui::GetWindowDrawList()->AddImage(page.texture.GetTexRef(), rect.min, rect.max, from, to);
    }
  }
  setSampler(ImGui::GetPlatformIO().DrawCallback_SetSamplerLinear);
}

} // namespace pixelstep::ui
