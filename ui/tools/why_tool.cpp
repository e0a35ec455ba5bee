#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/editor/job.hpp"
#include "core/io/json_input.hpp"
#include "core/study/story.hpp"
#include "ui/grid/canvas_image.hpp"
#include "ui/session.hpp"
#include "ui/tools/catalog.hpp"
#include "ui/widgets/form.hpp"

namespace pixelstep::ui {
namespace {

constexpr std::size_t mostLinesKept = 200'000;
constexpr std::size_t linesOnAPage = 50;
constexpr TextStyle lineText{Face::Regular, 15};

struct Story {
  std::shared_ptr<const Run> run;
  std::vector<StoryLine> lines{};
  StoryEnd end{};
};

/// The story of the pixel that was clicked last, at the foot of the left column.
class WhyTool final : public Tool {
public:
  using Tool::Tool;

  void addCommands(Commands& commands) override {
    Command& command =
        commands.emplace_back("Study", "Why this pixel?", std::vector<ImGuiKeyChord>{ImGuiKey_W}, [this] {
          const std::optional<Pixel>& current = session.editor.stepper().explanation().pixel;
          typesPixel_ = !session.pointedPixel;
          ask(session.pointedPixel.value_or(current.value_or(session.editor.scene().buffer().origin)));
          session.showsInputs = true;
        });
    command.enabled = [this] { return !session.editor.horizon; };
    command.startsGroup = true;
  }

  bool clickPixel(Pixel pixel) override {
    ask(pixel, session.editor.stepper().step());
    return false;
  }

  void update() override {
    if (session.editor.horizon || std::exchange(openings_, session.openings) != session.openings) close();
    if (pixel_ && runNumber_ != session.editor.runNumber()) ask(*pixel_);
    collect({});
  }

  bool isWorking() const override { return job_.running(); }

  void drawOverGrid(Labels& /*labels*/) override {
    if (!pixel_ || !session.showsInputs) return;
    const Rect cell = session.camera.ofSamples(session.editor.scene().samples).rectOf(justPixel(*pixel_)).grown(px(3));
    ImGui::GetWindowDrawList()->AddRect(cell.min, cell.max, palette().paper, px(4), px(4));
    ImGui::GetWindowDrawList()->AddRect(cell.min, cell.max, palette().ink, px(4), px(2));
  }

  float heightIn(Dock dock, float room) const override {
    return dock == Dock::Inputs && pixel_ ? std::min(std::round(room * 0.55F), px(46) + contentHeight_) : 0;
  }

  void drawIn(Dock /*dock*/, Rect area) override {
    ImGui::GetWindowDrawList()->AddRectFilled(area.min, area.max, palette().paper);
    ImGui::GetWindowDrawList()->AddRectFilled(area.min, {area.max.x, area.min.y + 1}, palette().border);
    const float middle = area.min.y + px(23);
    drawText({area.min.x + px(14), middle}, "Why", palette().ink, titleText, {0, 0.5F});
    ImGui::SetCursorScreenPos({area.min.x + px(58), middle - ImGui::GetFrameHeight() / 2});
    if (std::exchange(typesPixel_, false)) focusNext();
    Form form;
    form.text(
        "why pixel", Value(*pixel_).text(), std::min(px(120), area.size().x - px(100)),
        [&](const std::string& typed) { ask(nearestPixel(readPoint(Json(typed)))); }, true);
    tooltip("Click any pixel, or type one (W)");
    if (!form.error.empty()) session.notify(form.error, true);
    ImGui::SetCursorScreenPos({area.max.x - px(36), middle - px(13)});
    if (iconButton("Close##why", Icon::Cross, px(26))) return close();

    ImGui::SetCursorScreenPos({area.min.x, area.min.y + px(44)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(14, 0));
    beginPane("why", area.size() - px(0, 44), ImGuiChildFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleVar();
    story_ ? drawStory(*story_) : drawProgress();
    contentHeight_ = ImGui::GetCursorPosY() + px(6);
    ImGui::EndChild();
  }

private:
  /// With `clickedAt`, it goes on to the pixel's last write, unless the user has left that step by then.
  void ask(Pixel pixel, std::optional<Int> clickedAt = {}) {
    clickedAt_ = clickedAt;
    if (pixel_ != pixel) first_ = 0;
    pixel_ = pixel;
    runNumber_ = session.editor.runNumber();
    openings_ = session.openings;
    job_.start([run = session.editor.stepper().sharedRun(), pixel,
                item = session.editor.selected()](const Progress& progress) {
      Story story{run};
      const auto keep = [&](StoryLine line) {
        if (story.lines.size() < mostLinesKept) story.lines.push_back(std::move(line));
      };
      story.end = tellStory(run->scene(), pixel, item, keep, progress);
      return story;
    });
    story_.reset();
    collect(session.patience / 10);
  }

  void collect(std::chrono::milliseconds patience) {
    std::optional<Story> told = job_.take(patience);
    if (!told) return;
    story_ = std::move(told);
    if (story_->end.lastWrite && clickedAt_ == session.editor.stepper().step())
      session.editor.seek(*story_->end.lastWrite);
  }

  void close() {
    pixel_.reset();
    story_.reset();
    job_.cancel();
  }

  void drawProgress() const {
    const Int total = std::max<Int>(1, session.editor.stepper().run().steps());
    paragraph("Looking through the run… " + std::to_string(100 * job_.done() / total) + "%", palette().muted, lineText);
  }

  void drawStory(const Story& story) {
    const std::string summary = summaryOf(story.run->scene(), *pixel_, story.end).text(session.notation());
    paragraph(summary, palette().ink, {Face::Bold, 15});
    landmark("why: " + summary);
    first_ = std::min(first_, story.lines.empty() ? 0 : (story.lines.size() - 1) / linesOnAPage * linesOnAPage);
    const std::size_t end = std::min(story.lines.size(), first_ + linesOnAPage);
    for (std::size_t i = first_; i < end; ++i) drawLine(story, i);
    if (story.lines.size() <= linesOnAPage) return;
    if (first_ > 0 && link("Earlier##why")) first_ -= linesOnAPage;
    if (first_ > 0) ImGui::SameLine();
    if (end < story.lines.size() && link("Later##why")) first_ = end;
    if (end == mostLinesKept) paragraph("pixelstep explain lists the rest.", palette().muted, smallText);
  }

  void drawLine(const Story& story, std::size_t index) {
    const StoryLine& line = story.lines[index];
    const Scene& scene = story.run->scene();
    const bool isRemark = line.kind == StoryLine::Kind::Remark;
    const std::string why = line.why.text(session.notation());
    const float width = ImGui::GetContentRegionAvail().x;
    if (hotspot("why line " + std::to_string(index), {width, px(26) + sizeOf(why, lineText, width - px(22)).y}))
      session.editor.seek(line.step);
    const Rect box = lastItemRect();
    landmark("why says " + why, box);
    const bool isNow = !isRemark && line.step == session.editor.stepper().step();
    if (isNow || ImGui::IsItemHovered())
      drawCard({box.min - px(6, 0), box.max + px(6, 0)}, isNow ? palette().nowWash : palette().control);

    const ImVec2 mark = box.min + px(7, 12);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (line.kind == StoryLine::Kind::Write) {
      const bool plain = line.color == black || line.color == white;
      const Theming theming =
          plain && !session.editor.document().canvas.background.given ? Theming::Greys : Theming::None;
      list.AddRectFilled(mark - px(6, 6), mark + px(6, 6), shownColor(line.color, theming), px(2));
      list.AddRect(mark - px(6, 6), mark + px(6, 6), palette().faint, px(2));
    } else {
      drawIcon(isRemark ? Icon::Minus : Icon::Cross, mark, px(5), isRemark ? palette().muted : palette().danger);
    }
    const std::string step = isRemark ? "" : "Step " + withThousands(line.step) + "  ·  ";
    drawText({box.min.x + px(22), mark.y}, shortened(step + tellerOf(scene, line.stage), width - px(22), smallText),
             isNow ? palette().nowText : palette().primary, smallText, {0, 0.5F});
    drawText(box.min + px(22, 21), why, palette().ink, lineText, {0, 0}, width - px(22));
  }

  std::optional<Pixel> pixel_;
  std::optional<Int> clickedAt_;
  std::optional<Story> story_;
  std::uint64_t runNumber_ = 0;
  std::uint64_t openings_ = 0;
  std::size_t first_ = 0;
  float contentHeight_ = 0;
  bool typesPixel_ = false;
  Job<Story> job_;
};

const ToolRegistration<WhyTool> registration(40);

} // namespace
} // namespace pixelstep::ui
