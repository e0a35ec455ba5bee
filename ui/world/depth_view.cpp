#include "ui/world/depth_view.hpp"

#include "core/base/format.hpp"
#include "core/editor/spaces.hpp"
#include "ui/widgets/controls.hpp"

#include <glm/matrix.hpp>

namespace pixelstep::ui {
namespace {

constexpr std::uint32_t nothingThere = farDepth.rgb;
// Both stand out from the paper of either theme.
constexpr Color nearShade{0xBFD8FF};
constexpr Color farShade{0x1E3A78};

double fractionOf(std::uint32_t depth) { return static_cast<double>(depth) / nothingThere; }
std::string depthText(std::uint32_t depth) { return formatted("{:.4f}", fractionOf(depth)); }

} // namespace

void DepthView::shade(const Canvas& depths, const PixelBox& tile) {
  const float span = std::max(static_cast<float>(range_.most - range_.least), 1.0F);
  for (Int y = 0; y < tile.height; ++y) {
    const Pixel first = tile.origin + Pixel{0, y};
    std::ranges::transform(
        &depths[first], &depths[first] + tile.width, picture.surface.row(first, tile.width), [&](Color depth) {
          if (depth.rgb == nothingThere) return black;
          return Color{mixed(nearShade.rgb, farShade.rgb, static_cast<float>(depth.rgb - range_.least) / span)};
        });
  }
}

void DepthView::update(const Surface& depths) {
  const PixelBox& box = depths.canvas().box();
  if (box != picture.surface.canvas().box()) {
    picture.surface.reset(box, black);
    tiles_.assign(depths.tileOf(box.last()) + 1, {});
  }
  std::vector<bool> changed(tiles_.size());
  Range whole;
  for (std::size_t i = 0; i < tiles_.size(); ++i) {
    Range& range = tiles_[i].range;
    changed[i] = std::exchange(tiles_[i].stamp, depths.stampOf(i)) != depths.stampOf(i);
    if (changed[i]) range = {};
    const PixelBox tile = depths.boxOfTile(i);
    for (Int y = 0; changed[i] && y < tile.height; ++y)
      for (const Color depth :
           std::span(&depths.canvas()[tile.origin + Pixel{0, y}], static_cast<std::size_t>(tile.width)))
        if (depth.rgb != nothingThere) range = {std::min(range.least, depth.rgb), std::max(range.most, depth.rgb)};
    whole = {std::min(whole.least, range.least), std::max(whole.most, range.most)};
  }
  const bool stretched = std::exchange(range_, whole) != whole;
  for (std::size_t i = 0; i < tiles_.size(); ++i)
    if (changed[i] || (stretched && !tiles_[i].range.empty())) shade(depths.canvas(), depths.boxOfTile(i));
  picture.surface.stampWrites();
}

void DepthView::drawLegend() const {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x - px(4), px(32)});
  const Rect box = lastItemRect();
  ImGui::GetWindowDrawList()->AddRectFilledMultiColor(box.min, {box.max.x, box.min.y + px(12)}, toScreen(nearShade),
                                                      toScreen(farShade), toScreen(farShade), toScreen(nearShade));
  drawText({box.min.x, box.max.y}, depthText(range_.least), palette().ink, smallText, {0, 1});
  drawText(box.max, depthText(range_.most), palette().ink, smallText, {1, 1});
  landmark("depths " + depthText(range_.least) + " to " + depthText(range_.most));
}

void DepthView::draw(const Session& session, const World& world, Rect area) {
  const Surface* depths = session.editor.stepper().surface().depth();
  if (world.visibility == Visibility::Painter || depths == nullptr) {
    const MarginScope scope(area);
    return say(
        world.visibility == Visibility::Painter
            ? "The painter's algorithm keeps no depths: it sorts whole triangles. Choose the z-buffer to see them."
            : "No depth has been written yet.",
        palette().muted);
  }
  update(*depths);
  const MarginScope scope(picture.draw(session, area, session.editor.scene().samples, Theming::BlackAndWhite));
  if (range_.empty()) return say("No depth has been written yet, so every pixel is at the far plane.", palette().muted);
  say("Nearest to farthest so far", palette().ink, {Face::Bold, 15});
  drawLegend();
  const std::optional<Pixel> pixel = picture.pointed();
  if (!pixel)
    return say("Depth is 0 on the near plane and 1 on the far. Point at a pixel to read it.", palette().muted);

  const std::uint32_t depth = depths->canvas()[*pixel].rgb;
  const glm::dvec4 inView = glm::inverse(world.projection) * glm::dvec4(0, 0, 2 * fractionOf(depth) - 1, 1);
  say(Value(*pixel).text(session.notation()) + ": depth " + (depth == nothingThere ? "1" : depthText(depth)),
      palette().ink, {Face::Bold, 15});
  say(depth == nothingThere ? "Nothing is drawn here."
                            : "In view space, z = " + coordinateText(inView.z / inView.w) + ".",
      palette().muted);
}

} // namespace pixelstep::ui
