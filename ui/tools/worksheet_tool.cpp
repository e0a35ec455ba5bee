#include "core/base/error.hpp"
#include "core/engine/registry.hpp"
#include "core/export/worksheet.hpp"
#include "ui/dialogs/saving.hpp"
#include "ui/document_actions.hpp"
#include "ui/tools/catalog.hpp"
#include "ui/widgets/rows.hpp"

#include <random>

namespace pixelstep::ui {
namespace {

namespace fs = std::filesystem;

class WorksheetTool final : public Tool {
public:
  using Tool::Tool;

  void addCommands(Commands& commands) override {
    commands.push_back(
        {"File", "Make a worksheet…", {ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_W}, [this] { open(); }});
  }

  bool isWorking() const override { return saving_.isWorking() || (open_ && posing_.running()); }

  void drawDialogs() override {
    saving_.draw();
    if (!beginDialog("Make a worksheet", open_, px(900, 0))) return;
    const ImVec2 room{ImGui::GetContentRegionAvail().x, std::min(px(490), ImGui::GetIO().DisplaySize.y - px(160))};
    Form form;
    beginPane("options", {std::min(px(380), room.x * 0.6F), room.y});
    drawOptions(form);
    drawConstraints(form);
    ImGui::EndChild();
    if (form.changed) pose();
    ImGui::SameLine(0, px(18));
    drawQuestions({ImGui::GetContentRegionAvail().x, room.y});
    const int pressed = fault_.empty() ? dialogButtons({"Cancel", "Save…"}) : dialogButtons({"Cancel"});
    if (pressed == 0) open_ = false;
    if (pressed == 1 && form.error.empty()) save();
    endDialog(open_);
  }

private:
  void open() {
    const Document& document = session.editor.document();
    const std::size_t selected = session.editor.selected();
    const std::string_view name =
        (selected < document.scene.size() ? document.scene[selected] : algorithms().front())->about().name;
    if (name != request_.problems.algorithm || document.conventions != request_.problems.conventions)
      request_.problems = {std::string(name), document.conventions};
    open_ = true;
    pose();
  }

  void pose() {
    request_.count = static_cast<std::size_t>(count_);
    request_.seed = static_cast<std::uint64_t>(seed_);
    posing_.start([request = request_](const Progress& /*progress*/) { return Worksheet(request).tasks(); });
  }

  void drawOptions(Form& form) {
    std::vector<Option> options;
    for (const ItemPtr& algorithm : algorithms())
      options.push_back({algorithm->about().name, algorithm->about().title});
    auto index = static_cast<std::size_t>(std::ranges::find(options, request_.problems.algorithm, &Option::name) -
                                          options.begin());
    if (form.choice("worksheet algorithm", index, options, Form::label("Algorithm")))
      request_.problems = {std::string(options[index].name), request_.problems.conventions};

    const float half = Form::share(Form::label("Questions"), 2);
    wholeField(form, "question count", count_, 1, WorksheetRequest::mostQuestions, half);
    Form::label("Seed", "The same seed gives the same sheet, on any computer.");
    wholeField(form, "random seed", seed_, 0, limits::coordinate, half);
    ImGui::SameLine();
    if (form.note(button("Another", Emphasis::Normal, half))) seed_ = std::random_device()() % 100'000;
    textRow(form, "Title", request_.title);
    choiceRow(form, "Format", extension_, {{"PDF", ".pdf"}, {"LaTeX", ".tex"}});
    choiceRow(form, "Paper", request_.paper, {{"A4", Paper::A4}, {"Letter", Paper::Letter}});
    choiceRow(form, "Key", withKey_, {{"In a second file", true}, {"None", false}});
    if (form.changed || !form.error.empty()) typingFault_ = form.error;
    if (!typingFault_.empty()) paragraph(typingFault_, palette().danger, smallText);
  }

  void drawConstraints(Form& form) {
    const std::vector<Trait> traits = traitsOf(request_.problems.algorithm, request_.problems.conventions);
    if (traits.empty() || !sectionHeading("Every question")) return;
    std::vector<std::string>& wanted = request_.problems.traits;
    for (const Trait& trait : traits) {
      bool on = std::ranges::contains(wanted, trait.name);
      if (form.flag("require " + std::string(trait.name), on)) {
        std::erase(wanted, trait.name);
        if (on) wanted.emplace_back(trait.name);
      }
      drawText({ImGui::GetItemRectMax().x + px(10), lastItemRect().center().y}, trait.label, palette().ink, bodyText,
               {0, 0.5F});
    }
  }

  void drawQuestions(ImVec2 size) {
    try {
      if (std::optional<std::vector<std::string>> tasks = posing_.take()) {
        tasks_ = std::move(*tasks);
        fault_.clear();
      }
    } catch (const InputError& error) {
      tasks_.clear();
      fault_ = std::string("Not possible: ") + error.what() + ".";
    }
    drawCard({ImGui::GetCursorScreenPos(), ImGui::GetCursorScreenPos() + size}, palette().panel, palette().border);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(16, 12));
    beginPane("questions", size, ImGuiChildFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleVar();
    paragraph(fault_.empty() ? "Each comes with room to answer, under this scene's conventions." : fault_,
              fault_.empty() ? palette().muted : palette().danger, smallText);
    if (!fault_.empty()) landmark("worksheet fault: " + fault_);
    for (std::size_t i = 0; i < tasks_.size(); ++i) {
      ImGui::Spacing();
      paragraph("Question " + std::to_string(i + 1), palette().ink, boldText);
      paragraph(tasks_[i], palette().ink, {Face::Regular, 15});
      landmark("question " + std::to_string(i + 1) + ": " + tasks_[i]);
    }
    ImGui::EndChild();
  }

  void save() {
    open_ = false;
    const std::string_view extension = extension_;
    const fs::path suggestion =
        suggestedFile(session, extension)
            .replace_filename(request_.problems.algorithm + "-questions" + std::string(extension));
    saving_.ask("Save the questions as", extension, suggestion, [this, extension](const fs::path& questions) {
      if (!withKey_) return make(questions, {});
      std::string stem = questions.stem().string();
      if (stem.ends_with("-questions")) stem.erase(stem.rfind('-'));
      saving_.ask("Save the key as", extension,
                  fs::path(questions).replace_filename(stem + "-key" + std::string(extension)),
                  [this, questions](const fs::path& key) { make(questions, key); });
    });
  }

  void make(const fs::path& questions, const fs::path& key) {
    Worksheet::checkNames(questions, key);
    saving_.start(count_ * (key.empty() ? 1 : 2), [request = request_, questions, key](const Progress& progress) {
      return Saving::Made{Worksheet(request).files(questions, key, progress)};
    });
  }

  Saving saving_{session, "Making the worksheet"};
  Job<std::vector<std::string>> posing_;
  std::vector<std::string> tasks_;
  std::string fault_;
  std::string typingFault_;
  bool open_ = false;

  WorksheetRequest request_;
  Int count_ = static_cast<Int>(request_.count);
  Int seed_ = static_cast<Int>(request_.seed);
  std::string_view extension_ = ".pdf";
  bool withKey_ = true;
};

const ToolRegistration<WorksheetTool> registration(75);

} // namespace
} // namespace pixelstep::ui
