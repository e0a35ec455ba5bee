#include "ui/dialogs/preview.hpp"

#include "core/base/error.hpp"
#include "core/export/step_picture.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/textures.hpp"

#include <imgui_internal.h>

namespace pixelstep::ui {

constexpr int textureSide = 1024;

Preview::~Preview() {
  if (texture_.Width > 0) ImGui::UnregisterUserTexture(&texture_);
}

void Preview::show(std::shared_ptr<const Run> run, const FigureStyle& style, Int step) {
  job_.start([run = std::move(run), style, step](const Progress& /*progress*/) {
    return art::rasterOf(art::StepPictures(run, style, {.density = 1}, false).at(step), 1);
  });
}

void Preview::upload(const art::Raster& raster) {
  if (texture_.Width == 0) {
    texture_.Create(ImTextureFormat_RGBA32, textureSide, textureSide);
    ImGui::RegisterUserTexture(&texture_);
  }
  const int width = std::min(raster.width, textureSide);
  const int height = std::min(raster.height, textureSide);
  for (int y = 0; y < height; ++y) {
    const auto row = raster.colors.begin() + std::ptrdiff_t{y} * raster.width;
    std::transform(row, row + width, static_cast<ImU32*>(texture_.GetPixelsAt(0, y)),
                   [](std::uint32_t rgb) { return toScreen({rgb & 0xFFFFFFU}); });
  }
  size_ = {static_cast<float>(width), static_cast<float>(height)};
  sendAgain(texture_);
}

void Preview::draw(const Rect& area) {
  try {
    if (const std::optional<art::Raster> raster = job_.take()) {
      upload(*raster);
      fault_.clear();
    }
  } catch (const InputError& error) {
    fault_ = error.what();
  }
  drawCard(area, palette().control);
  drawText(area.center(), fault_, palette().danger, bodyText, {0.5F, 0.5F}, area.size().x - px(40));
  if (size_.x == 0 || !fault_.empty()) return;
  const ImVec2 room = area.grown(-px(12)).size() / size_;
  const ImVec2 half = size_ * std::min(room.x, room.y) / 2;
  const ImVec2 texel = ImVec2(1, 1) / textureSide;
  ImGui::GetWindowDrawList()->AddImage(texture_.GetTexRef(), area.center() - half, area.center() + half, texel,
                                       size_ / textureSide - texel);
  landmark("preview", area);
}

} // namespace pixelstep::ui
