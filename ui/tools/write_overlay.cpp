#include "core/base/text.hpp"
#include "core/editor/job.hpp"
#include "core/study/write_map.hpp"
#include "ui/grid/axes.hpp"
#include "ui/grid/canvas_image.hpp"
#include "ui/session.hpp"
#include "ui/tools/catalog.hpp"
#include "ui/widgets/controls.hpp"

#include <array>

namespace pixelstep::ui {
namespace {

/// From light to dark, so that it reads in grey and to every eye.
Color heatOf(Int value, Int most) {
  static constexpr std::array<Color, 4> stops{{{0xF5DE62}, {0x5CC18B}, {0x2F7FA6}, {0x4B3A94}}};
  const Int place = (value - 1) * 3 * 256 / std::max<Int>(most - 1, 1);
  const auto low = static_cast<std::size_t>(std::min<Int>(place / 256, 2));
  const auto channel = [&](std::size_t c) {
    const Int from = stops.at(low).channel(c);
    return from + (stops.at(low + 1).channel(c) - from) * (place - 256 * static_cast<Int>(low)) / 256;
  };
  return Color::fromChannels(channel(0), channel(1), channel(2));
}

/// Colours each pixel by how often, or how late, it has been written up to the current step.
class WriteOverlay final : public Tool {
public:
  using Tool::Tool;

  void addCommands(Commands& commands) override {
    const auto add = [&](std::string_view label, ImGuiKeyChord key, WriteMap::Kind kind) {
      const auto toggle = [this, kind] { kind_ = kind_ == kind ? std::nullopt : std::optional(kind); };
      commands.emplace_back("Study", label, std::vector{key}, toggle).checked = [this, kind] { return kind_ == kind; };
    };
    add("Overdraw", ImGuiKey_O, WriteMap::Kind::Overdraw);
    add("Drawing order", ImGuiKey_N, WriteMap::Kind::Order);
  }

  void update() override {
    if (kind_) return;
    job_.cancel();
    shown_.reset();
    asked_ = {};
  }

  bool isWorking() const override { return job_.running(); }

  bool coversGrid() const override { return kind_.has_value(); }

  void drawOverGrid(Labels& /*labels*/) override {
    if (!kind_) return;
    follow();
    const Scene& scene = session.editor.scene();
    if (!shown_ || shown_->map.values.box() != scene.buffer()) return;
    const Camera camera = session.camera.ofSamples(scene.samples);
    image_.draw(surface_, camera, Theming::BlackAndWhite);
    drawGridLines(session.camera, scene.canvas, scene.samples, palette().paper);
    drawNumbers(camera);
  }

  float heightIn(Dock dock, float /*room*/) const override { return dock == Dock::Timeline && kind_ ? px(32) : 0; }

  void drawIn(Dock /*dock*/, Rect area) override {
    const float middle = area.min.y + px(11);
    ImVec2 at{area.min.x, middle};
    const auto write = [&](const std::string& text, ImU32 color, TextStyle style) {
      drawText(at, shortened(text, area.max.x - px(30) - at.x, style), color, style, {0, 0.5F});
      at.x += sizeOf(text, style).x + px(8);
    };
    write(kind_ == WriteMap::Kind::Overdraw ? "Overdraw" : "Drawing order", palette().ink, {Face::Bold, 15});
    if (shown_ && shown_->map.writes > 0) {
      const WriteMap& map = shown_->map;
      write("1", palette().muted, smallText);
      const Int swatches = std::min<Int>(shown_->top, 24);
      const float width = px(96) / static_cast<float>(swatches);
      for (Int i = 0; i < swatches; ++i, at.x += width)
        ImGui::GetWindowDrawList()->AddRectFilled(at - px(0, 6), at + ImVec2(width, px(6)),
                                                  toScreen(heatOf(i + 1, swatches)));
      at.x += px(8);
      write(withThousands(shown_->top), palette().muted, smallText);
      const std::string totals = withThousands(map.writes) + " writes to " + withThousands(map.pixels) + " pixels";
      write(" ·  " + totals, palette().muted, smallText);
      landmark("overlay " + totals, area);
    } else {
      write(shown_ ? "Nothing has been drawn yet" : "Counting…", palette().muted, smallText);
    }
    ImGui::SetCursorScreenPos({area.max.x - px(24), middle - px(12)});
    if (iconButton("Hide the overlay", Icon::Cross, px(24))) kind_.reset();
  }

private:
  struct Heat {
    WriteMap map;
    Int top; ///< the value with the darkest colour
    Canvas colors;
  };

  /// A count that is under way is let finish, or none would ever be shown while a long run plays.
  void follow() {
    const Stepper& stepper = session.editor.stepper();
    const std::tuple wanted(session.editor.runNumber(), stepper.step(), *kind_);
    const bool starts = !job_.running() && asked_ != wanted;
    if (starts) {
      asked_ = wanted;
      job_.start([run = stepper.sharedRun(), step = stepper.step(), kind = *kind_](const Progress& progress) {
        return heatMap(mapWrites(run->scene(), step, kind, progress));
      });
    }
    std::optional<Heat> heat = job_.take(std::chrono::milliseconds(starts ? 8 : 0));
    if (!heat) return;
    const PixelBox box = heat->colors.box();
    surface_.fit(box, black);
    for (Pixel first = box.origin; first.y <= box.last().y; ++first.y)
      if (!std::equal(&heat->colors[first], &heat->colors[first] + box.width, &surface_.canvas()[first]))
        std::copy_n(&heat->colors[first], box.width, surface_.row(first, box.width));
    surface_.stampWrites();
    shown_ = std::move(heat);
    follow();
  }

  static Heat heatMap(WriteMap map) {
    const PixelBox box = map.values.box();
    const Int top = std::max<Int>(map.most, 4);
    Canvas colors(box, black);
    for (Int y = box.origin.y; y <= box.last().y; ++y)
      for (Int x = box.origin.x; x <= box.last().x; ++x)
        if (const Int value = map.values[{x, y}].rgb; value > 0) colors[{x, y}] = heatOf(value, top);
    return {std::move(map), top, std::move(colors)};
  }

  void drawNumbers(const Camera& camera) const {
    const auto side = static_cast<float>(camera.zoom);
    TextStyle style{Face::Bold, 16};
    const std::string widest = std::to_string(shown_->map.most);
    while (style.size >= 11 && std::max(sizeOf(widest, style).x + px(3), px(style.size)) > side) --style.size;
    if (style.size < 11) return;
    const PixelBox visible = camera.visiblePart(shown_->colors.box());
    for (Int i = 0; i < visible.width * visible.height; ++i) {
      const Pixel pixel = visible.origin + Pixel{i % visible.width, i / visible.width};
      if (const Int value = shown_->map.values[pixel].rgb; value > 0)
        drawText(camera.rectOf(justPixel(pixel)).center(), std::to_string(value),
                 toScreen(2 * value > shown_->top + 1 ? white : black), style, {0.5F, 0.5F});
    }
  }

  std::optional<WriteMap::Kind> kind_;
  std::optional<std::tuple<std::uint64_t, Int, WriteMap::Kind>> asked_;
  std::optional<Heat> shown_;
  Surface surface_;
  CanvasImage image_;
  Job<Heat> job_;
};

const ToolRegistration<WriteOverlay> registration(45);

} // namespace
} // namespace pixelstep::ui
