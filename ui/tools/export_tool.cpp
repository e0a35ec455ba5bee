#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "ui/dialogs/preview.hpp"
#include "ui/dialogs/saving.hpp"
#include "ui/document_actions.hpp"
#include "ui/panels/copy_table.hpp"
#include "ui/tools/catalog.hpp"
#include "ui/widgets/rows.hpp"

namespace pixelstep::ui {
namespace {

using enum ExportFormat;

class ExportTool final : public Tool {
public:
  using Tool::Tool;

  void addCommands(Commands& commands) override {
    commands.push_back({.menu = "File",
                        .label = "Export…",
                        .keys = {ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_E},
                        .run = [this] { open(); },
                        .enabled =
                            [this] {
                              return !session.editor.horizon && !session.editor.recording() &&
                                     session.editor.fault().empty();
                            },
                        .startsGroup = true});
    addCopyCommands(session, commands);
  }

  bool isWorking() const override {
    return saving_.isWorking() || (open_ && what_ != What::Tables && preview_.isWorking());
  }

  void drawDialogs() override {
    saving_.draw();
    if (beginDialog("Export", open_, px(900, 0))) {
      drawOptions();
      endDialog(open_);
    }
    if (!open_) run_.reset();
  }

private:
  enum class What : std::uint8_t { Figure, Steps, Tables };

  void open() {
    Editor& editor = session.editor;
    if (editor.animating()) editor.toggleAnimating();
    if (editor.playing()) editor.togglePlaying();
    editor.settle();
    run_ = editor.stepper().sharedRun();
    theming_ = art::themingOf(editor.document());
    title_ = editor.document().title;
    step_ = editor.stepper().step();
    from_ = 0;
    to_ = run_->steps();
    every_ = 1;
    wholeCanvas_ = session.fitted;
    open_ = stale_ = true;
  }

  ExportRequest request() const {
    const Editor& editor = session.editor;
    const bool isRange = what_ == What::Steps;
    ExportRequest made{formats_.at(std::to_underlying(what_)),
                       {title_, isRange ? rangeLayout_ : layout_, theme_, theming_, session.notation()}};
    made.steps =
        isRange ? FrameRange{from_, to_, every_ > 1 ? std::optional(every_) : std::nullopt} : FrameRange{step_, step_};
    made.scale = made.format == Png ? 2 : 1;
    made.framesPerSecond = static_cast<double>(framesPerSecond_);
    if (!wholeCanvas_) made.style.region = session.camera.visiblePart(run_->scene().canvas);
    if (!isRange && step_ == editor.stepper().step()) made.style.stage = editor.shownStage();
    return made;
  }

  void drawWhat(Form& form) {
    choiceRow(form, "Export", what_, {{"A figure", What::Figure}, {"Steps", What::Steps}, {"Tables", What::Tables}});
    ExportFormat& format = formats_.at(std::to_underlying(what_));
    const Int steps = run_->steps();
    if (what_ == What::Tables)
      return choiceRow(form, "Format", format, {{"Markdown", Markdown}, {"CSV", Csv}, {"LaTeX", Latex}});
    if (what_ == What::Figure) {
      choiceRow(form, "Format", format, {{"SVG", Svg}, {"PDF", Pdf}, {"PNG", Png}, {"TikZ", Tikz}});
      return wholeField(form, "export step", step_, 0, steps, Form::share(Form::label("Step"), 2));
    }
    choiceRow(form, "Format", format, {{"Animated GIF", Gif}, {"PDF slides", Pdf}});
    const float width = Form::share(Form::label("From, to"), 2);
    wholeField(form, "first step", from_, 0, steps, width);
    ImGui::SameLine();
    wholeField(form, "last step", to_, 0, steps, width);
    Form::label("One step in", "Leaves out the steps between.");
    wholeField(form, "one step in", every_, 1, std::max<Int>(steps, 1), width);
    if (format != Gif) return;
    Form::label("Per second", "How many frames are shown in a second.");
    wholeField(form, "frames a second", framesPerSecond_, 1, 50, width);
  }

  void drawLook(Form& form) {
    textRow(form, "Title", title_);
    if (what_ == What::Tables) return;
    choiceRow(form, "Layout", what_ == What::Steps ? rangeLayout_ : layout_,
              {{"Grid only", Layout::Grid}, {"Figure", Layout::Figure}, {"Slide", Layout::Slide}});
    choiceRow(form, "Colours", theme_, {{"Light", Theme::Light}, {"Dark", Theme::Dark}, {"Grey", Theme::Grey}});
    if (!session.fitted) choiceRow(form, "Canvas", wholeCanvas_, {{"What is in view", false}, {"All of it", true}});
  }

  /// Throws InputError for a range that cannot be exported.
  std::string summary(const ExportRequest& wanted) const {
    const Int work = workOf(*run_, wanted);
    if (what_ == What::Figure) return "";
    if (what_ == What::Tables) return withThousands(work) + " rows, under the conventions of each table.";
    return formatted("{} {}{}. {}", withThousands(work), wanted.format == Gif ? "frame" : "page", work == 1 ? "" : "s",
                     thinningOf(wanted.steps, run_->steps()));
  }

  void drawOptions() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room{ImGui::GetContentRegionAvail().x, std::min(px(380), ImGui::GetIO().DisplaySize.y - px(160))};
    const float left = std::min(px(380), room.x * 0.6F);
    Form form;
    bool valid = true;
    beginPane("options", {left, room.y});
    drawWhat(form);
    drawLook(form);
    ImGui::Spacing();
    try {
      paragraph(summary(request()), palette().muted, smallText);
    } catch (const InputError& error) {
      paragraph(std::string("Not possible: ") + error.what() + ".", palette().danger, smallText);
      valid = false;
    }
    if (form.changed || !form.error.empty()) typingFault_ = form.error;
    paragraph(typingFault_, palette().danger, smallText);
    ImGui::EndChild();

    if ((std::exchange(stale_, false) || form.changed) && what_ != What::Tables)
      preview_.show(run_, request().style, what_ == What::Figure ? step_ : to_);
    const Rect area{corner + ImVec2(left + px(18), 0), corner + room};
    if (what_ == What::Tables)
      drawTablesNote(area);
    else
      preview_.draw(area);

    const int pressed = valid ? dialogButtons({"Cancel", "Save…"}) : dialogButtons({"Cancel"});
    if (pressed == 0) open_ = false;
    if (pressed == 1 && form.error.empty()) save();
  }

  static void drawTablesNote(const Rect& area) {
    drawCard(area, palette().control);
    drawText(area.center(),
             "The file holds every item's whole table, with its matrix and its result. For one table on the clipboard, "
             "use “Copy as…” above it.",
             palette().muted, bodyText, {0.5F, 0.5F}, area.size().x - px(100));
  }

  void save() {
    open_ = false;
    const ExportRequest wanted = request();
    const std::string_view extension = extensionOf(wanted.format);
    saving_.ask("Export as", extension, suggestedFile(session, extension),
                [this, wanted, run = run_](const std::filesystem::path& file) {
                  saving_.start(workOf(*run, wanted), [=](const Progress& progress) {
                    Exported exported = exportRun(run, wanted, progress);
                    return Saving::Made{{{file, std::move(exported.bytes)}}, exported.remark};
                  });
                });
  }

  Saving saving_{session, "Exporting"};
  Preview preview_;
  bool open_ = false;
  bool stale_ = false;
  std::shared_ptr<const Run> run_;
  art::Theming theming_ = art::Theming::None;
  std::string typingFault_;

  What what_ = What::Figure;
  std::array<ExportFormat, 3> formats_{Svg, Gif, Markdown};
  Layout layout_ = Layout::Figure;
  Layout rangeLayout_ = Layout::Slide;
  Theme theme_ = Theme::Light;
  std::string title_;
  bool wholeCanvas_ = true;
  Int step_ = 0;
  Int from_ = 0;
  Int to_ = 0;
  Int every_ = 1;
  Int framesPerSecond_ = 2;
};

const ToolRegistration<ExportTool> registration(70);

} // namespace
} // namespace pixelstep::ui
